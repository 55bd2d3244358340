#include "base/text/errors.hpp"

#include <system_error>

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {

OutOfBoard::OutOfBoard(Cell cell, Size board)
    : InvalidArgument(formatted("cell {} {} is off the board of {} and {}", cell.row, cell.column,
                                counted(board.rows, "row"), counted(board.columns, "column"))),
      cell_(cell),
      board_(board) {}

std::string describe_place(std::string_view source, Place place) {
  std::string text = formatted("{}: line {}", printable(source), place.line);
  if (place.character > 0) text += formatted(", character {}", place.character);
  return text;
}

InputError::InputError(std::string_view source, Place place, std::string_view cause)
    : Error(formatted("{}: {}", describe_place(source, place), cause)), place_(place) {}

SystemError::SystemError(std::string_view attempt, int code)
    : Error(formatted("cannot {}: {}", printable(attempt), std::generic_category().message(code))) {
}

}  // namespace gridlock
