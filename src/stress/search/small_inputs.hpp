// Every valid input in the order of input/order.hpp, and how far a program has got through them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "stress/input/enumerator.hpp"

namespace gridlock::judge {

/// Inputs are numbered from 0 in order. The list ends where the enumerator does, or where it grows
/// too long for any program to get through. With no enumerator it is empty.
class SmallInputs {
 public:
  explicit SmallInputs(std::unique_ptr<Enumerator> enumerator)
      : enumerator_(std::move(enumerator)), is_cut_short_(!enumerator_) {}

  /// Nothing past the end.
  [[nodiscard]] std::optional<std::string> input(std::size_t number);

  /// How many inputs are of a lower rank. Nothing if that is more than `most`, or past the
  /// end.
  [[nodiscard]] std::optional<std::size_t> count_below(Rank rank, std::size_t most);

  void mark_tried(std::size_t number);
  /// The number of the first input that has not been tried.
  [[nodiscard]] std::size_t tried() const { return tried_; }

  /// Records that an input of this rank failed, be it only once, and whether or not it is listed.
  void note_failure(Rank rank);
  [[nodiscard]] bool failed_below(Rank rank) const {
    return lowest_failure_ && *lowest_failure_ < rank;
  }

  /// Records that the answer to an input of this rank could not be checked.
  void note_unchecked(Rank rank);
  [[nodiscard]] bool is_unchecked_below(Rank rank) const {
    return lowest_unchecked_ && *lowest_unchecked_ < rank;
  }

  /// The highest level up to which every input was tried, and passed.
  [[nodiscard]] std::int64_t passed_level();
  /// Whether there is no valid input left to try.
  [[nodiscard]] bool is_exhausted() { return !input(tried_) && !is_cut_short_; }

 private:
  /// Adds the inputs of the next rank, and returns whether there was one.
  bool extend();

  std::unique_ptr<Enumerator> enumerator_;
  bool is_cut_short_;
  struct Entry {
    Rank rank;
    std::string input;
    bool tried = false;
  };
  std::vector<Entry> entries_;
  std::size_t tried_ = 0;
  std::optional<Rank> lowest_failure_;
  std::optional<Rank> lowest_unchecked_;
};

}  // namespace gridlock::judge
