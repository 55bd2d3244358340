#include "games/reclamation/shapes.hpp"

#include <algorithm>

#include "draw/grid/cells.hpp"
#include "games/common/cell_lists.hpp"
#include "gridlock/reclamation.hpp"

namespace gridlock::reclamation {
namespace {

/// A position under construction, which stays legal whatever is offered to it.
class Builder {
 public:
  Builder(Choices& random, std::int64_t rows) : random_(random), board_(rows) {}

  void offer(Cell cell) {
    if (!board_.size().contains(cell) || !board_.is_free(cell)) return;
    board_.take(cell);
    taken_.push_back(cell);
  }

  void offer_row(std::int64_t row) { offer({row, random_.between(1, 2)}); }

  void scatter(std::int64_t count, std::int64_t first, std::int64_t last) {
    for (; count > 0 && first <= last; --count) offer_row(random_.between(first, last));
  }

  [[nodiscard]] std::string as_offered() const {
    return print_cell_list({board_.size().rows}, taken_);
  }

  [[nodiscard]] std::string shuffled() {
    random_.shuffle(taken_);
    return as_offered();
  }

 private:
  Choices& random_;
  ReclamationBoard board_;
  std::vector<Cell> taken_;
};

std::string scattered(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  position.scatter(random.between(0, rows), 1, rows);
  return position.as_offered();
}

std::string few_cells(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  position.scatter(random.between(1, 4), 1, rows);
  return position.as_offered();
}

/// Only the two outer runs can be worth more than 1, so they decide nearly every random position.
/// Here they are equal or nearly so, and everything else matters.
std::string outer_runs_apart_by(std::int64_t difference, Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  const std::int64_t longest = std::max<std::int64_t>((rows - 1 - std::abs(difference)) / 2, 0);
  const std::int64_t shorter = random.between(0, longest);
  const std::int64_t first = 1 + shorter + std::max<std::int64_t>(difference, 0);
  const std::int64_t last = rows - shorter - std::max<std::int64_t>(-difference, 0);
  position.offer_row(first);
  position.offer_row(last);
  position.scatter(random.between(0, random.one_in(2) ? 3 : rows), first, last);
  return position.shuffled();
}

std::string cancelling(Choices& random, std::int64_t rows) {
  return outer_runs_apart_by(0, random, rows);
}

std::string nearly_cancelling(Choices& random, std::int64_t rows) {
  const std::int64_t difference = std::int64_t{1} << (random.one_in(2) ? 0 : random.between(0, 6));
  return outer_runs_apart_by((random.one_in(2) ? 1 : -1) * std::min(difference, rows - 1), random,
                             rows);
}

std::string empty_board(Choices& random, std::int64_t rows) {
  return Builder(random, rows).as_offered();
}

std::string one_cell(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  position.offer_row(random.one_in(2)
                         ? random.between(1, rows)
                         : random.pick(std::array{std::int64_t{1}, (rows + 1) / 2, rows}));
  return position.as_offered();
}

std::string full_column(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  const std::int64_t column = random.between(1, 2);
  const std::int64_t gap = random.one_in(2) ? 0 : random.between(1, rows);
  for (std::int64_t row = 1; row <= rows; ++row) position.offer({row == gap ? 0 : row, column});
  return position.shuffled();
}

std::string played_out(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  std::vector<Cell> cells = cells_of({rows, 2});
  random.shuffle(cells);
  for (const Cell cell : cells) position.offer(cell);
  return position.as_offered();
}

std::string both_ends(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  position.offer_row(1);
  position.offer_row(rows);
  position.scatter(random.between(0, rows / 3), 1, rows);
  return position.shuffled();
}

std::string in_order(bool downwards, Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  const std::int64_t longest_step = random.between(2, 9);
  for (std::int64_t row = random.between(1, 2); row <= rows;
       row += random.between(1, longest_step)) {
    position.offer_row(downwards ? row : rows + 1 - row);
  }
  return position.as_offered();
}

std::string ascending(Choices& random, std::int64_t rows) { return in_order(true, random, rows); }
std::string descending(Choices& random, std::int64_t rows) { return in_order(false, random, rows); }

std::string zigzag(Choices& random, std::int64_t rows) {
  Builder position(random, rows);
  std::int64_t column = random.between(1, 2);
  for (std::int64_t row = random.between(1, 2); row <= rows; row += random.between(2, 3)) {
    position.offer({row, column = 3 - column});
  }
  return position.shuffled();
}

}  // namespace

constinit const std::array<Shape, 12> shapes{{
    {"cancelling", "two long outer runs whose values cancel", cancelling},
    {"nearly-cancelling", "two long outer runs whose values differ a little, or in one high bit",
     nearly_cancelling},
    {"empty", "no cell taken", empty_board},
    {"one-cell", "one cell, often at an end or in the middle", one_cell},
    {"both-ends", "the first and last rows taken, so that every run is closed", both_ends},
    {"random", "any number of cells, unsorted", scattered},
    {"full", "a whole column, or all of it but one cell", full_column},
    {"zigzag", "alternate columns, with dead rows between", zigzag},
    {"few-cells", "up to four cells and long runs", few_cells},
    {"played-out", "a finished game", played_out},
    {"ascending", "cells listed from the top down", ascending},
    {"descending", "cells listed from the bottom up", descending},
}};

}  // namespace gridlock::reclamation
