// What every generator of inputs draws from. The draws can be recorded, edited and played back, and
// any list of choices gives a valid input, so an edit can make an input larger as well as smaller.
// The idea is from Hypothesis (MacIver and Donaldson, ECOOP 2020).
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "base/numeric/random.hpp"

namespace gridlock {

/// One draw: which of the values from 0 to `most` was taken.
struct Choice {
  std::uint64_t value = 0;
  std::uint64_t most = 0;

  friend bool operator==(const Choice&, const Choice&) = default;
};

class Choices : public Draws<Choices> {
 public:
  /// Draws exactly what `Random` does with this seed, and records nothing: a large input takes
  /// millions of draws, and its seed can give them again.
  explicit Choices(std::uint64_t seed) : random_(seed) {}

  /// Plays `script` back, goes on at random after it, and records every draw. A value that is too
  /// large for its draw gives the largest that fits.
  Choices(std::uint64_t seed, std::vector<Choice> script)
      : random_(seed), record_(std::move(script)), is_recording_(true) {}

  std::uint64_t up_to(std::uint64_t most) {
    const std::uint64_t drawn = random_.up_to(most);
    return is_recording_ ? record(drawn, most) : drawn;
  }

  /// The map must not be empty.
  template <typename Map>
  const typename Map::value_type& pick_entry(const Map& map) {
    return *std::next(map.begin(), between(0, std::ssize(map) - 1));
  }

  /// The draws so far.
  [[nodiscard]] std::vector<Choice> recorded() const {
    return {record_.begin(), record_.begin() + static_cast<std::ptrdiff_t>(made_)};
  }

 private:
  std::uint64_t record(std::uint64_t drawn, std::uint64_t most);

  Random random_;
  std::vector<Choice> record_;
  std::size_t made_ = 0;
  bool is_recording_ = false;
};

}  // namespace gridlock
