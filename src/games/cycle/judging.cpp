#include "games/cycle/judging.hpp"

#include <algorithm>
#include <memory>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/common/cell_lists.hpp"
#include "games/cycle/board.hpp"
#include "games/cycle/case.hpp"
#include "games/cycle/explain.hpp"
#include "games/cycle/shapes.hpp"

namespace gridlock::cycle {
namespace {

constexpr std::int64_t contest_cells = 300'000;

Extent validate(StrictReader& input) {
  const Size size{input.number("the number of rows", 1, contest_cells, ' '),
                  input.number("the number of columns", 1, contest_cells, ' ')};
  const std::int64_t cells = size.rows * size.columns;
  if (cells > contest_cells) {
    input.fail(formatted("the board has {} cells, but the limit is {}", cells, contest_cells));
  }
  std::vector<bool> listed(static_cast<std::size_t>(cells));
  const std::int64_t moves = input.number("the number of moves", 1, cells, '\n');
  for (std::int64_t left = moves; left > 0; --left) {
    const Cell cell{input.number("the row", 1, size.rows, ' '),
                    input.number("the column", 1, size.columns, '\n')};
    const auto index = static_cast<std::size_t>((cell.row - 1) * size.columns + cell.column - 1);
    if (listed[index]) input.fail(formatted("cell {} is listed twice", to_text(cell)));
    listed[index] = true;
  }
  return {cells, moves};
}

std::string reason_at(const Case& listed, std::size_t move, CycleRule rule) {
  Board board(listed.size, rule);
  std::string answers(move, '0');
  board.play(std::span(listed.moves).first(move), answers.data());
  const std::optional<CycleRefusal> refusal = board.why_not(listed.moves[move]);
  if (refusal == CycleRefusal::already_black) return "the cell is already black";
  if (refusal == CycleRefusal::closes_loop) return "it closes a cycle around a white cell";
  if (refusal)
    return rule == CycleRule::enclosing ? "it completes a 3x3 block" : "it completes a 2x2 block";
  if (arcs_of(board.window(listed.moves[move])).completes_square)
    return "a 2x2 block has no cell inside";
  return "it closes no cycle";
}

Verdict check(Reader& input, Tokens& output, const Settings& settings) {
  const CycleRule rule = rule_from(settings);
  const Case listed = read_case(input);
  std::string right(listed.moves.size(), '0');
  Board(listed.size, rule).play(listed.moves, right.data());

  const std::string_view given = right.empty() ? "" : output.next();
  const std::string wanted =
      formatted("one string of {}, each 0 or 1", counted(right.size(), "digit"));
  if (given.find_first_not_of("01") != std::string_view::npos ||
      (given.empty() && !right.empty())) {
    return unexpected(given, wanted);
  }
  const auto move =
      static_cast<std::size_t>(std::ranges::mismatch(right, given).in1 - right.begin());
  if (move < right.size() && move < given.size()) {
    return {Outcome::wrong_answer,
            formatted("move {} at {}: expected {}, but found {}; {}", move + 1,
                      to_text(listed.moves[move]), right[move], given[move],
                      reason_at(listed, move, rule)),
            move + 1};
  }
  if (given.size() == right.size())
    return output.if_at_end({Outcome::accepted, counted(right.size(), "move")});
  return {Outcome::wrong_format,
          formatted("expected {}, but found {}{}", wanted, counted(given.size(), "digit"),
                    output.next().empty() ? "" : " and then a space or a line break")};
}

Picture draw_failure(Reader& input, Tokens& /*output*/, const Verdict& verdict,
                     const Settings& settings) {
  return draw(input, settings, {.move = verdict.move, .most_frames = 1});
}

std::string print_case(const Case& listed) {
  return print_cell_list({listed.size.rows, listed.size.columns}, listed.moves);
}

void enumerate(Extent extent, const InputVisitor& visit) {
  for (std::int64_t rows = 1; rows <= extent.size && extent.moves > 0; ++rows) {
    const Size size{rows, extent.size / rows};
    if (size.rows * size.columns != extent.size) continue;
    const auto visit_moves = [&](std::span<const Cell> moves) {
      return visit(print_cell_list({size.rows, size.columns}, moves));
    };
    if (!for_each_sequence(
            size, static_cast<std::size_t>(extent.moves), [](auto, Cell) { return true; },
            visit_moves))
      return;
  }
}

Shrinkable shrinkable(Reader& input) {
  const auto listed = std::make_shared<const Case>(read_case(input));
  const auto [rows, columns] = listed->size;
  return {{listed->moves.size(), static_cast<std::size_t>(rows), static_cast<std::size_t>(columns)},
          [listed](Cut cut) -> std::optional<std::string> {
            Case rest = *listed;
            cut_out(cut, rest.size, rest.moves);
            if (rest.moves.empty()) return std::nullopt;
            return print_case(rest);
          }};
}

}  // namespace

constinit const Judging judging{
    .contest_seconds = 3,
    .contest_mebibytes = 256,
    .max_size = contest_cells,
    .size_noun = "cell",
    .size_plural = "cells",
    .size_worth_exhausting = 4,
    .validate = validate,
    .check = check,
    .draw_failure = draw_failure,
    .shapes = shapes,
    .enumerate = enumerate,
    .shrinkable = shrinkable,
};

}  // namespace gridlock::cycle
