// Where bytes come from: a file, standard input or memory, with a name for messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace gridlock {

struct Source {
  std::string name;
  /// Fills the start of the span and returns how much of it; 0 is the end.
  std::function<std::size_t(std::span<char>)> read;
};

/// The file at `path`, or standard input for "-". Throws SystemError.
[[nodiscard]] Source open_source(const std::string& path);

/// `text` must outlive the source.
[[nodiscard]] Source memory_source(std::string_view text, std::string name = "input");

/// What shows that a text is UTF-16.
enum class Utf16Sign : std::uint8_t {
  /// A byte-order mark, or a zero byte in the first character.
  mark_or_zero,
  /// For a program's output, in which a zero byte is a fault to report.
  mark,
};

/// The same text as UTF-8 with no byte-order mark, whether it was UTF-8 or UTF-16. Reading it
/// throws InputError at UTF-16 that is not valid.
[[nodiscard]] Source as_utf8(Source source, Utf16Sign sign = Utf16Sign::mark_or_zero);

/// The start of the source, or all of it if it is short.
[[nodiscard]] std::string read_at_most(const Source& source, std::size_t most);

/// Throws Error, without reading on, if the source holds more than `most` bytes.
[[nodiscard]] std::string read_whole(const Source& source, std::size_t most);

}  // namespace gridlock
