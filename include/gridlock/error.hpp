/// What the library throws, besides std::bad_alloc. It never prints and never exits.
#pragma once

#include <stdexcept>

#include "gridlock/grid.hpp"

namespace gridlock {

/// The base of every error of the library. `what()` is a sentence fit for a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument is outside the range that its function states.
class InvalidArgument : public Error {
 public:
  using Error::Error;
};

/// A cell is not on the board.
class OutOfBoard : public InvalidArgument {
 public:
  OutOfBoard(Cell cell, Size board);

  [[nodiscard]] Cell cell() const { return cell_; }
  [[nodiscard]] Size board() const { return board_; }

 private:
  Cell cell_;
  Size board_;
};

/// The rules of the game do not allow a move. The board is unchanged.
class IllegalMove : public Error {
 public:
  using Error::Error;
};

}  // namespace gridlock
