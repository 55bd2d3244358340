#include "games/dominoes/player.hpp"

namespace gridlock::dominoes {

Size size_from(const Settings& /*settings*/) { return DominoBoard::contest_size; }

Player::Player(Size size) {
  if (size != DominoBoard::contest_size) throw InvalidArgument("the board must be 4x4");
}

}  // namespace gridlock::dominoes
