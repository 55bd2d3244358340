// What stopped a search, as every report names it.
#pragma once

#include <string_view>

#include "gridlock/search.hpp"

namespace gridlock {

[[nodiscard]] constexpr std::string_view limit_name(Limit limit) {
  if (limit == Limit::stop) return "interrupted";
  if (limit == Limit::size) return "size limit";
  return limit == Limit::time ? "time limit" : "memory limit";
}

}  // namespace gridlock
