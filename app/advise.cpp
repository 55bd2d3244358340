#include "base/platform/stopwatch.hpp"
#include "command.hpp"
#include "console.hpp"
#include "engine_arguments.hpp"
#include "engines/report/advice.hpp"
#include "engines/survival/pieces.hpp"
#include "engines/survival/rules.hpp"
#include "interrupt.hpp"
#include "pictures.hpp"
#include "progress.hpp"

namespace gridlock::app {
namespace {

std::vector<Parameter> advise_parameters() {
  return {{"--board", "BOARD",
           "RxC, a drawing such as '..#/...', or a file, with . for a free cell and # for a filled "
           "one",
           Count::required},
          {"--tray", "PIECES", "The pieces in hand: one to three drawings, such as '##/#.,###'",
           Count::required},
          {"--pieces", "SET",
           "What the next tray is made of: drawings, or the names " + survival::piece_set_names(),
           Count::required},
          {"--boxes", "", "The nine 3x3 boxes of a 9x9 board clear too"},
          {"--time-limit", "TIME", "Give the best line found within TIME (default: 2s)"},
          picture_format_parameter(),
          output_parameter()};
}

BlockPuzzle puzzle_from(const Arguments& arguments) {
  const Boards boards = boards_from(arguments);
  if (boards.is_range) throw InvalidArgument("--board: advise takes one board, not a range");
  survival::checked_board(boards.sizes.front());
  return block_puzzle_on(boards.drawing(0), arguments.get("--pieces"), arguments.get("--tray"),
                         arguments.has("--boxes"));
}

Advice advise_with_progress(const BlockPuzzle& puzzle, AdviceOptions options) {
  ProgressLine line;
  options.progress = [&line](const Advice& so_far) { line.show(advice_so_far(so_far)); };
  return advise(puzzle, options);
}

int run_advise(const Arguments& arguments) {
  const BlockPuzzle puzzle = puzzle_from(arguments);
  const std::string_view format = picture_format(arguments);
  AdviceOptions options;
  if (arguments.has("--time-limit")) {
    options.limits.time = parse_time("--time-limit", arguments.get("--time-limit"));
  }
  options.limits.stop = &catch_interrupts();
  const Stopwatch clock;
  const Advice advice = advise_with_progress(puzzle, options);
  with_output(arguments, [&](Output& output) {
    output.write(format == "json" ? advice_json(puzzle, advice, clock.elapsed())
                                  : rendered(advice_picture(puzzle, advice), format, arguments));
  });
  end_if_interrupted();
  return advice.limit ? exit_at_limit : exit_done;
}

}  // namespace

extern constinit const Command advise_command{
    .name = "advise",
    .summary = "Say where a block puzzle's pieces go, so that the next ones are likeliest to fit",
    .examples =
        "gridlock advise --board 8x8 --tray '###,##/##,#./##' --pieces blockblast\n"
        "gridlock advise --board board.txt --tray '#,###/.#.' --pieces woodoku --boxes",
    .parameters = advise_parameters,
    .run = run_advise,
};

}  // namespace gridlock::app
