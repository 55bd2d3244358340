#include "stress/problem/answers/harmless_faults.hpp"

#include <algorithm>
#include <utility>

#include "stress/problem/answers/reach.hpp"

namespace gridlock::judge {
namespace {

constexpr std::size_t witnesses_kept = 4;

/// The same line and the same kind of fault, whatever the indices, operands and addresses.
bool is_same_fault(const Diagnosis& one, const Diagnosis& other) {
  const auto kind_of = [](std::string message) {
    message.resize(std::min(message.size(), message.find("0x")));
    std::erase_if(message, [](char next) { return next == '-' || (next >= '0' && next <= '9'); });
    return message;
  };
  return one.line == other.line && kind_of(one.message) == kind_of(other.message);
}

std::vector<Diagnosis> faults_in(const RunRequest& request, const Program& program,
                                 double most_seconds) {
  const std::optional<Diagnosis> first = program.diagnose(request, most_seconds);
  if (!first) return {};
  std::vector<Diagnosis> faults = program.find_every_fault(request, most_seconds);
  faults.push_back(*first);
  return faults;
}

}  // namespace

void HarmlessFaults::note_right_answer(const Test& test) {
  const std::lock_guard lock(guard_);
  if (test.answer) {
    if (samples_.size() < witnesses_kept) samples_.push_back({test});
    return;
  }
  // A fault that takes a large input, such as an array that is too short, may do harm on the next.
  if (test.measure.size > plainly_small || test.measure.magnitude > plainly_small) return;
  const auto place = std::ranges::find_if(
      others_, [&test](const Witness& kept) { return !(kept.test.key() < test.key()); });
  if (place != others_.end() && place->test.input == test.input) return;
  if (place - others_.begin() == witnesses_kept) return;
  others_.insert(place, {test});
  if (others_.size() > witnesses_kept) others_.pop_back();
}

std::optional<Diagnosis> HarmlessFaults::find_other_fault(const Test& test, const Program& program,
                                                          const RunLimits& limits,
                                                          double most_seconds) {
  const RunRequest request = test.request(limits, Start::fresh);
  std::optional<Diagnosis> first = program.diagnose(request, most_seconds);
  if (!first) return std::nullopt;

  const std::lock_guard lock(guard_);
  const auto is_harmless = [&](const Diagnosis& fault) {
    const auto shows_it = [&](Witness& witness) {
      if (!std::exchange(witness.has_been_run, true))
        witness.faults =
            faults_in(witness.test.request(limits, Start::fresh), program, most_seconds);
      return std::ranges::any_of(
          witness.faults, [&fault](const Diagnosis& its) { return is_same_fault(its, fault); });
    };
    return std::ranges::any_of(samples_, shows_it) || std::ranges::any_of(others_, shows_it);
  };
  if (!is_harmless(*first)) return first;
  // A check stops at the first fault, so a harmless one would hide all that follow.
  for (const Diagnosis& fault : program.find_every_fault(request, most_seconds)) {
    if (!is_harmless(fault)) return fault;
  }
  return std::nullopt;
}

}  // namespace gridlock::judge
