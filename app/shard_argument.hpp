// The K/N of --shard.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {

struct ShardArgument {
  /// From 1 to `count`.
  std::uint64_t number;
  std::uint64_t count;
};

/// Throws InvalidArgument.
[[nodiscard]] inline ShardArgument parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::uint64_t number = whole_number(text.substr(0, slash)).value_or(0);
  const std::uint64_t count = whole_number(text.substr(slash + 1)).value_or(0);
  if (slash != std::string_view::npos && number >= 1 && number <= count) return {number, count};
  throw InvalidArgument(
      formatted("--shard: {} is not K/N with K from 1 to N, such as 2/8", in_quotes(text)));
}

}  // namespace gridlock::app
