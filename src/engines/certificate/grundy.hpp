// The verifier of Grundy certificates. docs/grundy-certificates.md has the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engines/certificate/verify.hpp"

namespace gridlock::certificate {

inline constexpr std::string_view grundy_opening = "gridlock-grundy-";
inline constexpr std::string_view grundy_format = "gridlock-grundy-1";
/// Adds graphs, tori and outcomes. What needs none of them is still written as version 1.
inline constexpr std::string_view grundy_format_2 = "gridlock-grundy-2";
/// docs/misere.md has this one.
inline constexpr std::string_view misere_opening = "gridlock-misere-";
inline constexpr std::string_view misere_format = "gridlock-misere-1";

/// The FNV-1a hash of a certificate's words and line ends. It proves nothing: it shows a change
/// that happens to leave a sound proof.
class Seal {
 public:
  void add_line(std::string_view line);

  /// The last line of the certificate.
  [[nodiscard]] std::string line() const;

 private:
  std::uint64_t hash_ = 0xCBF29CE484222325;
};

/// Throws Error for a later version.
[[nodiscard]] Verification verify_grundy(std::string_view text);

}  // namespace gridlock::certificate
