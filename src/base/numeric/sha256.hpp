// SHA-256 (FIPS 180-4). It is here so that the command needs no cryptography library for one hash.
#pragma once

#include <string>
#include <string_view>

namespace gridlock {

/// 64 hexadecimal digits.
[[nodiscard]] std::string sha256(std::string_view bytes);

}  // namespace gridlock
