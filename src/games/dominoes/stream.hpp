// The 4x4 strategy as a table that fills itself in, so that a long stream costs one look-up for
// every four dominoes. The strategy reaches 7,399 boards, so memory is constant.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/io/output.hpp"
#include "games/dominoes/strategy.hpp"

namespace gridlock::dominoes {

class Stream {
 public:
  /// Writes a line for each of the digits, which must all be 0 or 1.
  void play(std::string_view digits, Output& output);

 private:
  /// What one domino or four do from a board.
  struct Leap {
    /// The number of the board reached, or 0 if this leap is not worked out yet.
    std::uint16_t to = 0;
    /// The places, four bits each, the first one lowest.
    std::uint16_t places = 0;
  };

  /// Both play one domino, and return its place.
  unsigned search(Domino domino);
  unsigned look_up(Domino domino);

  void leap_over(std::string_view digits, char* lines);
  Leap work_out(std::size_t from, std::size_t dominoes);
  Leap step(std::size_t from, Domino domino);
  std::uint16_t number_of(SmallBoard board);

  SmallBoard board_ = 0;
  std::uint64_t digits_seen_ = 0;
  std::unordered_map<SmallBoard, std::uint16_t> numbers_;
  std::vector<SmallBoard> boards_{0};  // by number; 0 is not used
  std::vector<Leap> steps_;            // two for each number
  std::vector<Leap> leaps_;            // sixteen for each number
};

}  // namespace gridlock::dominoes
