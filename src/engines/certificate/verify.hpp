// Checks a certificate of any kind. Nothing in this folder includes an engine, so a fault in a
// search cannot hide itself here.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/io/source.hpp"

namespace gridlock {

inline constexpr std::size_t max_certificate_bytes = std::size_t{1} << 31;

struct Verification {
  bool holds = false;
  /// What was proved, or the first fault. One printable line.
  std::string message;
};

/// A certificate that is false, altered or cut short does not hold. Throws Error if `text` is no
/// certificate at all, or one of a later version. `name` is for that message.
[[nodiscard]] Verification verify_certificate(std::string_view text, std::string_view name);

/// The same, but what is no certificate is refused after its first mebibyte.
[[nodiscard]] Verification verify_certificate(const Source& source);

/// The same for a file as it was saved, or for standard input if `path` is "-".
[[nodiscard]] Verification verify_certificate_file(const std::string& path);

}  // namespace gridlock
