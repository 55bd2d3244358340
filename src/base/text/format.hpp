// fmt's checked formatting, with its machinery compiled once instead of in every file.
#pragma once

// fmt's own assertion calls into its library, which we do not link.
#define FMT_ASSERT(condition, message) static_cast<void>(condition)
#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace gridlock {

std::string format_erased(fmt::string_view pattern, fmt::format_args arguments);

template <typename... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<const Arguments&...> pattern,
                                    const Arguments&... arguments) {
  // Older versions have only the conversion, which newer ones deprecate.
#if FMT_VERSION >= 110000
  return format_erased(pattern.get(), fmt::make_format_args(arguments...));
#else
  return format_erased(pattern, fmt::make_format_args(arguments...));
#endif
}

/// "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);

/// "1 move", "1,200 moves". `plural` is needed only where adding an s will not do.
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun,
                                  std::string_view plural = {});

/// The items of a range of strings with `separator` between them.
template <typename Range>
[[nodiscard]] std::string joined(const Range& items, std::string_view separator) {
  std::string text;
  std::string_view before;
  for (const auto& item : items) {
    text.append(before).append(item);
    before = separator;
  }
  return text;
}

}  // namespace gridlock
