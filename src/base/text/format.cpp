#include "base/text/format.hpp"

#include <fmt/format.h>

namespace gridlock {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return formatted("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural) {
  if (count == 1) return formatted("1 {}", noun);
  if (plural.empty()) return formatted("{} {}s", with_commas(count), noun);
  return formatted("{} {}", with_commas(count), plural);
}

}  // namespace gridlock
