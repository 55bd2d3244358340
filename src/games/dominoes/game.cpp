#include "games/dominoes/game.hpp"

#include <array>

#include "draw/grid/cells.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/explain.hpp"
#include "games/dominoes/judging.hpp"
#include "games/dominoes/lane_strategy.hpp"
#include "games/dominoes/play.hpp"
#include "games/dominoes/player.hpp"
#include "games/dominoes/reference.hpp"
#include "games/dominoes/stream.hpp"

namespace gridlock::dominoes {
namespace {

void solve(Reader& input, Output& output, const Settings& settings) {
  const auto play_all = [&](auto stream) {
    read_digits(input, [&](std::string_view digits) { stream.play(digits, output); });
  };
  const Size size = size_from(settings);
  if (size == DominoBoard::contest_size) {
    play_all(Stream());
  } else {
    play_all(LaneStream(size));
  }
}

void solve_slowly(Reader& input, Output& output, const Settings& settings) {
  PlainBoard board{size_from(settings), {}};
  Player player(board.size);
  for (const char digit : read_case(input)) {
    // Only the contest's board has a rule to follow. Elsewhere the player's moves are replayed.
    const auto cell = board.size == DominoBoard::contest_size
                          ? first_safe_place_slowly(board, domino_of(digit), look_ahead)
                          : player.place(domino_of(digit)).cell;
    const auto after = cell ? replay(board, domino_of(digit), *cell) : std::nullopt;
    if (!cell || !after)
      throw Error("the slow domino strategy is stuck, which is a fault in gridlock");
    board = *after;
    output.write(to_text(*cell) + '\n');
  }
}

constexpr std::array<std::string_view, 2> contest_ids{"1103A", "1104C"};

constexpr std::array options{board_option};

constexpr std::array play_options{
    GameOption{"pick", "", "you pick the dominoes, and gridlock places them"}};

constexpr std::array samples{Example{"010\n", "1 1\n1 2\n1 4\n"}};

}  // namespace

constinit const Game game{
    .name = "dominoes",
    .contest_ids = contest_ids,
    .summary = "place dominoes for ever on a board whose full lines clear",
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

}  // namespace gridlock::dominoes
