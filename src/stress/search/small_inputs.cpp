#include "stress/search/small_inputs.hpp"

#include <algorithm>
#include <utility>

namespace gridlock::judge {
namespace {

constexpr std::size_t longest_list = 200'000;

}  // namespace

bool SmallInputs::extend() {
  if (is_cut_short_ || enumerator_->is_finished()) return false;
  const Rank rank = enumerator_->upcoming();
  const auto first = std::ssize(entries_);
  is_cut_short_ = !enumerator_->list([&](std::string input) {
    entries_.push_back({rank, std::move(input)});
    return entries_.size() < longest_list;
  });
  std::sort(entries_.begin() + first, entries_.end(), [](const Entry& left, const Entry& right) {
    return SortKey{left.rank, left.input} < SortKey{right.rank, right.input};
  });
  return true;
}

std::optional<std::string> SmallInputs::input(std::size_t number) {
  while (number >= entries_.size()) {
    if (!extend()) return std::nullopt;
  }
  return entries_[number].input;
}

std::optional<std::size_t> SmallInputs::count_below(Rank rank, std::size_t most) {
  if (!enumerator_) return std::nullopt;
  while (enumerator_->upcoming() < rank) {
    if (entries_.size() > most || !extend()) return std::nullopt;
  }
  const auto count = static_cast<std::size_t>(
      std::ranges::lower_bound(entries_, rank, {}, &Entry::rank) - entries_.begin());
  if (count > most) return std::nullopt;
  return count;
}

void SmallInputs::mark_tried(std::size_t number) {
  entries_[number].tried = true;
  while (tried_ < entries_.size() && entries_[tried_].tried) ++tried_;
}

void SmallInputs::note_failure(Rank rank) {
  lowest_failure_ = std::min(rank, lowest_failure_.value_or(rank));
}

void SmallInputs::note_unchecked(Rank rank) {
  lowest_unchecked_ = std::min(rank, lowest_unchecked_.value_or(rank));
}

std::int64_t SmallInputs::passed_level() {
  if (!enumerator_) return 0;
  const Rank untried = input(tried_) ? entries_[tried_].rank : enumerator_->upcoming();
  const Rank lowest =
      std::min({untried, lowest_failure_.value_or(untried), lowest_unchecked_.value_or(untried)});
  return static_cast<std::int64_t>(lowest.level - 1);
}

}  // namespace gridlock::judge
