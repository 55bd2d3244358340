// The limits of a search as people type them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "gridlock/search.hpp"

namespace gridlock {

struct TypedLimit {
  /// What the front end calls it, such as "--memory".
  std::string_view name = {};
  std::optional<std::string> text = std::nullopt;
};

struct TypedLimits {
  TypedLimit time;
  TypedLimit memory;
  TypedLimit threads;
};

/// With no stop flag yet. Memory defaults to half of what the process may use. Throws
/// InvalidArgument with a message that starts with the limit's name.
[[nodiscard]] SearchLimits parse_limits(const TypedLimits& typed);

}  // namespace gridlock
