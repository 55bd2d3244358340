// Plays a little of each game through the installed API.
#include <gridlock/cycle.hpp>
#include <gridlock/dominoes.hpp>
#include <gridlock/reclamation.hpp>
#include <iostream>

int main() {
  // Under any_cycle the black cells stay a forest, like the corridors of a maze.
  gridlock::CycleBoard maze({3, 7}, gridlock::CycleRule::any_cycle);
  for (gridlock::Cell cell{1, 1}; cell.row <= 3; ++cell.row) {
    for (cell.column = 1; cell.column <= 7; ++cell.column) {
      std::cout << (maze.try_paint(cell) ? '#' : '.');
    }
    std::cout << '\n';
  }

  gridlock::DominoPlayer player;
  player.place(gridlock::Domino::horizontal);
  const gridlock::DominoStep step = player.place(gridlock::Domino::horizontal);
  std::cout << "rows cleared: " << step.cleared_rows.size() << '\n';

  gridlock::ReclamationBoard river(1'000'000'000'000);
  river.take({1, 1});
  if (const auto move = river.winning_move()) {
    std::cout << "winning move: " << move->row << ' ' << move->column << '\n';
  }
}
