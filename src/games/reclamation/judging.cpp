#include "games/reclamation/judging.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "games/common/cell_lists.hpp"
#include "games/reclamation/case.hpp"
#include "games/reclamation/explain.hpp"
#include "games/reclamation/probe.hpp"
#include "games/reclamation/shapes.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock::reclamation {
namespace {

constexpr std::int64_t contest_rows = 100;

Extent validate(StrictReader& input) {
  const std::int64_t rows = input.number("the number of rows", 1, contest_rows, ' ');
  ReclamationBoard board(rows);
  const std::int64_t taken = input.number("the number of cells", 0, rows, '\n');
  for (std::int64_t left = taken; left > 0; --left) {
    const Cell cell{input.number("the row", 1, rows, ' '), input.number("the column", 1, 2, '\n')};
    try {
      board.take(cell);
    } catch (const IllegalMove& illegal) {
      input.fail(illegal.what());
    }
  }
  return {rows, taken};
}

Verdict check(Reader& input, Tokens& output, const Settings& /*settings*/) {
  const Position position = read_position(input);
  const std::string_view token = output.next();
  const std::string given = lower_case(token.substr(0, 5));
  if (given != "win" && given != "lose") return unexpected(token, "WIN or LOSE");
  const std::optional<Cell> move = position.winning_move();
  if (move.has_value() == (given == "win")) {
    return output.if_at_end({Outcome::accepted, std::string(answer_for(position.grundy()))});
  }
  return {Outcome::wrong_answer,
          move ? formatted("expected WIN, but found LOSE: the value is {}, and taking {} wins",
                           position.grundy(), to_text(*move))
               : "expected LOSE, but found WIN: the value is 0"};
}

Picture draw_failure(Reader& input, Tokens& /*output*/, const Verdict& /*verdict*/,
                     const Settings& settings) {
  return draw(input, settings, {});
}

bool may_be_taken(std::span<const Cell> earlier, Cell cell) {
  return std::ranges::none_of(earlier, [cell](Cell other) {
    return other.column != cell.column && std::abs(other.row - cell.row) <= 1;
  });
}

void enumerate(Extent extent, const InputVisitor& visit) {
  for_each_sequence(
      {extent.size, 2}, static_cast<std::size_t>(extent.moves), may_be_taken,
      [&](std::span<const Cell> cells) { return visit(print_cell_list({extent.size}, cells)); });
}

std::optional<std::string> without(Case listed, Cut cut) {
  Size board{listed.rows, 2};
  cut_out(cut, board, listed.taken);
  if (board.rows == 0 || Position(board.rows, listed.taken).taken_but_forbidden())
    return std::nullopt;
  return print_cell_list({board.rows}, listed.taken);
}

std::string mirrored(Case listed) {
  for (Cell& cell : listed.taken) cell.column = 3 - cell.column;
  return print_cell_list({listed.rows}, listed.taken);
}

Shrinkable shrinkable(Reader& input) {
  const Case listed = read_case(input);
  return {{listed.taken.size(), static_cast<std::size_t>(listed.rows)},
          [listed](Cut cut) { return without(listed, cut); },
          [listed] { return std::vector{mirrored(listed)}; }};
}

}  // namespace

constinit const Judging judging{
    .contest_seconds = 2,
    .contest_mebibytes = 256,
    .max_size = contest_rows,
    .size_noun = "row",
    .size_plural = "rows",
    .size_worth_exhausting = 4,
    .validate = validate,
    .check = check,
    .draw_failure = draw_failure,
    .shapes = shapes,
    .enumerate = enumerate,
    .shrinkable = shrinkable,
    .make_probe = make_probe,
    .probe_summary = "positions that one length and kind of run decides",
};

}  // namespace gridlock::reclamation
