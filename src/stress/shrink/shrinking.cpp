#include "stress/shrink/shrinking.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridlock {

Shrinking::Shrinking(std::string input, Hooks hooks)
    : hooks_(std::move(hooks)),
      best_(std::move(input)),
      rank_(hooks_.rank_of(best_).value_or(Rank{})),
      parsed_(hooks_.parse(best_)) {}

void Shrinking::run() {
  // After any progress the cheap passes go first again, so in the last round every pass has failed.
  constexpr std::array passes{cut_blocks,    cut_singles,   zero_blocks,    lower_to_ranks,
                              lower_singles, cut_both_ends, cut_stretches,  lower_together,
                              cut_pairs,     cut_twins,     shift_to_later, cut_and_change,
                              sort_lines,    try_images};
  while (!must_stop() && std::ranges::any_of(passes, [this](auto pass) { return pass(*this); }))
    continue;
}

std::size_t Shrinking::length(std::size_t dimension) const {
  return dimension < parsed_.lengths.size() ? parsed_.lengths[dimension] : 0;
}

bool Shrinking::attempt(std::optional<std::string> candidate) {
  // A collision of hashes would only skip one candidate.
  if (!candidate || must_stop() || !tried_.insert(std::hash<std::string>()(*candidate)).second)
    return false;
  const std::optional<Rank> rank = hooks_.rank_of(*candidate);
  // Keeping an input valid can undo what a pass meant to do, and make it larger.
  if (!rank || !(SortKey{*rank, *candidate} < SortKey{rank_, best_}) || !hooks_.fails(*candidate))
    return false;
  best_ = std::move(*candidate);
  rank_ = *rank;
  parsed_ = hooks_.parse(best_);
  return true;
}

bool Shrinking::attempt(Cut cut) {
  return cut.first + cut.count <= length(cut.dimension) && !must_stop() &&
         attempt(parsed_.without(cut));
}

bool Shrinking::attempt(std::span<const Integer> numbers) {
  return numbers.size() == parsed_.numbers.size() && !must_stop() &&
         !std::ranges::equal(numbers, parsed_.numbers) && attempt(parsed_.with_numbers(numbers));
}

Shrinkable Shrinking::after(Cut cut) const {
  const std::optional<std::string> rest = parsed_.without(cut);
  return rest ? hooks_.parse(*rest) : Shrinkable{};
}

}  // namespace gridlock
