#include "games/dominoes/player.hpp"

#include "base/text/format.hpp"
#include "base/text/units.hpp"
#include "draw/grid/cells.hpp"
#include "games/dominoes/strategy.hpp"
#include "gridlock/survival.hpp"

namespace gridlock::dominoes {

Size size_from(const Settings& settings) {
  const Size size = parse_size("--board", setting(settings, board_option));
  if (size.rows < 2 || size.columns < 2) {
    throw InvalidArgument(
        formatted("--board: one kind of domino does not fit on {}; each side must be at least 2",
                  to_text(size)));
  }
  if (size.columns > SurvivalGame::max_cells / size.rows) {
    throw InvalidArgument(
        formatted("--board: {} has more than {} cells", to_text(size), SurvivalGame::max_cells));
  }
  return size;
}

Player::Player(Size size)
    : board_(size), lanes_(size == DominoBoard::contest_size ? nullptr : &lane_strategy(size)) {}

DominoStep Player::place(Domino domino) {
  if (lanes_ == nullptr) {
    const SmallBoard small = small_board_of(board_);
    const auto [reply, is_new] = replies_.try_emplace(2U * small + static_cast<unsigned>(domino));
    if (is_new) reply->second = reply_to(small, domino).cell;
    return board_.place(domino, reply->second);
  }
  const LaneMove& move = (*lanes_)[state_][static_cast<std::size_t>(domino)];
  state_ = move.next;
  return board_.place(domino, move.cell);
}

}  // namespace gridlock::dominoes
