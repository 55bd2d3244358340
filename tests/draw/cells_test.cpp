#include "draw/grid/cells.hpp"

#include <unordered_set>

#include "support.hpp"

namespace gridlock {
namespace {

TEST(Cells, HashApart) {
  std::unordered_set<std::size_t> hashes;
  for (const Cell cell : cells_of({100, 100})) hashes.insert(std::hash<Cell>()(cell));
  EXPECT_EQ(hashes.size(), 10'000);
}

TEST(Cells, OneOffTheBoardIsNamedInTheError) {
  EXPECT_THAT([] { require_on_board({3, 2}, {2, 3}); },
              testing::Throws<OutOfBoard>(
                  testing::AllOf(testing::Property(&OutOfBoard::cell, Cell{3, 2}),
                                 testing::Property(&OutOfBoard::board, Size{2, 3}))));
}

}  // namespace
}  // namespace gridlock
