#include "games/cycle/game.hpp"

#include <array>
#include <set>

#include "games/cycle/board.hpp"
#include "games/cycle/case.hpp"
#include "games/cycle/explain.hpp"
#include "games/cycle/judging.hpp"
#include "games/cycle/play.hpp"
#include "games/cycle/reference.hpp"

namespace gridlock::cycle {
namespace {

void solve(Reader& input, Output& output, const Settings& settings) {
  const CycleRule rule = rule_from(settings);
  const Header header = read_header(input);
  Board board(header.size, rule);
  input.cells(header.size, header.moves, [&](std::span<const Cell> moves) {
    board.play(moves, output.reserve(moves.size()));
    output.commit(moves.size());
  });
  output.write("\n");
}

void solve_slowly(Reader& input, Output& output, const Settings& settings) {
  const CycleRule rule = rule_from(settings);
  std::set<Cell> black;
  for (const Cell move : read_case(input).moves) {
    const bool allowed = allows_slowly(black, move, rule);
    if (allowed) black.insert(move);
    output.write(allowed ? "1" : "0");
  }
  output.write("\n");
}

constexpr std::array<std::string_view, 1> contest_ids{"105388D"};

constexpr std::array options{rule_option};
constexpr std::array play_options{board_option};

constexpr std::array samples{
    Example{"4 3 7\n2 1\n2 2\n2 3\n3 1\n3 2\n4 1\n4 2\n", "1111111\n"},
    Example{"3 3 8\n1 1\n1 2\n1 3\n2 3\n3 3\n3 2\n3 1\n2 1\n", "11111110\n"},
};

}  // namespace

constinit const Game game{
    .name = "cycle",
    .contest_ids = contest_ids,
    .summary = "paint cells black without enclosing one",
    .options = options,
    .samples = samples,
    .solve = solve,
    .solve_slowly = solve_slowly,
    .draw = draw,
    .explain_as_json = explain_as_json,
    .play_options = play_options,
    .first_turn = first_turn,
    .judging = &judging,
};

}  // namespace gridlock::cycle
