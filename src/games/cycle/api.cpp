// The installed face of the cycle game.
#include "draw/grid/cells.hpp"
#include "games/cycle/board.hpp"
#include "gridlock/cycle.hpp"

namespace gridlock {

struct CycleBoard::State : cycle::Board {
  using Board::Board;
};

CycleBoard::CycleBoard(Size size, CycleRule rule) : state_(std::make_unique<State>(size, rule)) {}

CycleBoard::CycleBoard(const CycleBoard& other) : state_(std::make_unique<State>(*other.state_)) {}

CycleBoard& CycleBoard::operator=(const CycleBoard& other) {
  if (this != &other) state_ = std::make_unique<State>(*other.state_);
  return *this;
}

CycleBoard::CycleBoard(CycleBoard&& other) noexcept = default;
CycleBoard& CycleBoard::operator=(CycleBoard&& other) noexcept = default;
CycleBoard::~CycleBoard() = default;

Size CycleBoard::size() const { return state_->size(); }

CycleRule CycleBoard::rule() const { return state_->rule(); }

bool CycleBoard::is_black(Cell cell) const {
  require_on_board(cell, size());
  return (state_->window(cell) & cycle::window_centre) != 0;
}

std::optional<CycleRefusal> CycleBoard::why_not(Cell cell) const {
  require_on_board(cell, size());
  return state_->why_not(cell);
}

bool CycleBoard::try_paint(Cell cell) {
  require_on_board(cell, size());
  return state_->try_paint(cell);
}

}  // namespace gridlock
