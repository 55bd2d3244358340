#include <algorithm>
#include <exception>
#include <optional>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "base/text/format.hpp"
#include "command.hpp"
#include "console.hpp"
#include "draw/grid/cells.hpp"
#include "engine_arguments.hpp"
#include "engines/report/survival.hpp"
#include "engines/survival/pieces.hpp"
#include "engines/survival/rules.hpp"
#include "interrupt.hpp"
#include "pictures.hpp"
#include "progress.hpp"

namespace gridlock::app {
namespace {

/// Leaves the file of `-o` as it was.
struct RangeInterrupted : std::exception {};

std::vector<Parameter> survive_parameters() {
  std::vector<Parameter> parameters = with_engine_flags(
      {{"--pieces", "SET",
        "With commas between them, drawings such as '##/#.' or the names " +
            survival::piece_set_names(),
        Count::required}},
      "RxC, a range such as 2..8x2..8, or a file with . for a free cell and # for a filled one");
  *std::ranges::find(parameters, "--format", &Parameter::name) = picture_format_parameter();
  parameters.push_back(output_parameter());
  return parameters;
}

SurvivalAnswer solve_with_progress(const SurvivalGame& game, SurvivalOptions options) {
  ProgressLine line;
  options.progress = [&](const SurvivalAnswer& so_far) {
    line.show(formatted("{}: {} after {}", to_text(game.size), survival_cell(so_far),
                        counted(so_far.nodes, "board")));
  };
  return solve_survival(game, options);
}

int survive_one(const Arguments& arguments, const SurvivalGame& game, SurvivalOptions options,
                CertificateFile* certificate, Output& output) {
  const std::string_view format = picture_format(arguments);
  if (certificate != nullptr) {
    options.certificate = [certificate](std::string_view text) { certificate->write(text); };
  }
  const Stopwatch clock;
  const SurvivalAnswer answer = solve_with_progress(game, options);
  if (certificate != nullptr) finish_certificate(*certificate, answer.limit);
  if (format == "json") {
    output.write(survival_json(game, answer, clock.elapsed()));
  } else {
    const Picture picture = survival_picture(game, answer, arguments.get("--pieces"));
    output.write(rendered(picture, format, arguments));
  }
  const bool is_whole =
      answer.outcome != SurvivalOutcome::unknown && (certificate == nullptr || answer.certified);
  return is_whole ? exit_done : exit_at_limit;
}

/// The piece of a table that goes before the answer for `size`.
std::string survival_table_opening(const std::vector<Size>& sizes, Size size) {
  std::string text;
  if (size == sizes.front()) {
    text = "rows\\columns";
    for (std::int64_t columns = size.columns; columns <= sizes.back().columns; ++columns) {
      text += formatted("{:>9}", columns);
    }
    text += '\n';
  }
  return size.columns == sizes.front().columns ? text + formatted("{:>12}", size.rows) : text;
}

int survive_range(const Arguments& arguments, const std::vector<Size>& sizes,
                  const std::vector<Piece>& pieces, const SurvivalOptions& options,
                  Output& output) {
  const std::string_view format = picture_format(arguments);
  if (format != "text" && format != "json") {
    throw InvalidArgument(formatted("--format {} draws one board, not a range", format));
  }
  int status = exit_done;
  std::string row;
  for (const Size size : sizes) {
    const SurvivalGame game{size, pieces};
    const Stopwatch clock;
    const SurvivalAnswer answer = solve_with_progress(game, options);
    if (answer.outcome == SurvivalOutcome::unknown) status = exit_at_limit;
    const bool stopped = *options.limits.stop;
    if (format == "json") {
      row = survival_json(game, answer, clock.elapsed());
    } else {
      row += formatted("{} {:>8}", survival_table_opening(sizes, size), survival_cell(answer));
      if (size.columns != sizes.back().columns && !stopped) continue;
      row += '\n';
    }
    output.write(std::exchange(row, {}));
    output.flush();
    if (stopped) throw RangeInterrupted();
  }
  if (format == "text" && status == exit_at_limit) {
    output.write("\nA..B is an open case: at least A pieces, and at most B if that is known.\n");
  }
  return status;
}

int run_survive(const Arguments& arguments) {
  const std::vector<Piece> pieces = parse_pieces(arguments.get("--pieces"));
  const Boards boards = boards_from(arguments);
  survival::checked_board(boards.sizes.back());
  SurvivalOptions options{limits_from(arguments)};
  options.limits.stop = &catch_interrupts();
  std::optional<CertificateFile> certificate;
  if (arguments.has("--certificate"))
    certificate.emplace(certificate_path(arguments, boards.is_range));
  int status = exit_done;
  try {
    with_output(arguments, [&](Output& output) {
      status = boards.is_range
                   ? survive_range(arguments, boards.sizes, pieces, options, output)
                   : survive_one(arguments, survival_game_on(boards.drawing(0), pieces), options,
                                 certificate ? &*certificate : nullptr, output);
    });
  } catch (const RangeInterrupted&) {
    status = exit_at_limit;
  }
  if (certificate) certificate->report_failure();
  end_if_interrupted();
  return status;
}

}  // namespace

extern constinit const Command survive_command{
    .name = "survive",
    .summary = "Find how long a player can go on placing pieces, as full lines clear",
    .examples =
        "gridlock survive --board 5x5 --pieces trominoes\n"
        "gridlock survive --board 8x8 --pieces 'O,##' --certificate proof.json\n"
        "gridlock survive --board 2..6x2..6 --pieces T --time-limit 10s",
    .parameters = survive_parameters,
    .run = run_survive,
};

}  // namespace gridlock::app
