#include "games/reclamation/game.hpp"

#include <array>

#include "games/reclamation/case.hpp"
#include "games/reclamation/explain.hpp"
#include "games/reclamation/judging.hpp"
#include "games/reclamation/play.hpp"
#include "games/reclamation/reference.hpp"

namespace gridlock::reclamation {
namespace {

void solve(Reader& input, Output& output, const Settings& /*settings*/) {
  output.write(answer_for(read_position(input).grundy()));
  output.write("\n");
}

void solve_slowly(Reader& input, Output& output, const Settings& /*settings*/) {
  const Case position = read_case(input);
  output.write(answer_for(GameTree().grundy(position.rows, position.taken)));
  output.write("\n");
}

constexpr std::array<std::string_view, 1> contest_ids{"335C"};

constexpr std::array play_options{
    rows_option,
    GameOption{"second", "", "let gridlock move first"},
};

constexpr std::array samples{
    Example{"3 1\n1 1\n", "WIN\n"},
    Example{"12 2\n4 1\n8 1\n", "WIN\n"},
    Example{"1 1\n1 2\n", "LOSE\n"},
};

}  // namespace

constinit const Game game{
    .name = "reclamation",
    .contest_ids = contest_ids,
    .summary = "two players take cells of two columns; who cannot move loses",
    .options = {},
    .samples = samples,
    .solve = solve,
    .solve_slowly = solve_slowly,
    .draw = draw,
    .explain_as_json = explain_as_json,
    .play_options = play_options,
    .first_turn = first_turn,
    .judging = &judging,
};

}  // namespace gridlock::reclamation
