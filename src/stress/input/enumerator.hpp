#pragma once

#include <functional>
#include <string>

#include "stress/input/order.hpp"

namespace gridlock {

/// Takes an input, and returns whether it wants more.
using InputVisitor = std::function<bool(std::string)>;

/// Lists every valid input, a rank at a time.
class Enumerator {
 public:
  virtual ~Enumerator() = default;

  /// The rank that `list` comes to next, or the one past the last.
  [[nodiscard]] virtual Rank upcoming() const = 0;
  [[nodiscard]] virtual bool is_finished() const = 0;
  /// Visits the inputs of the upcoming rank. Moves on and returns true only if it got through them.
  virtual bool list(const InputVisitor& visit) = 0;
};

}  // namespace gridlock
