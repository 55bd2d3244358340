#include "engines/certificate/verify.hpp"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <system_error>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "engines/certificate/grundy.hpp"
#include "engines/certificate/survival.hpp"
#include "gridlock/error.hpp"

namespace gridlock {
namespace {

struct CertificateKind {
  /// How its text starts, blanks aside.
  std::string_view opening;
  Verification (*verify)(std::string_view text);
};

}  // namespace

Verification verify_certificate(std::string_view text, std::string_view name) {
  const std::initializer_list<CertificateKind> kinds{
      // One line for each kind.
      {certificate::grundy_opening, certificate::verify_grundy},
      {certificate::misere_opening, certificate::verify_grundy},
      {"{", verify_survival},
  };
  const std::string_view start =
      text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  for (const CertificateKind& kind : kinds) {
    if (start.starts_with(kind.opening)) return kind.verify(text);
  }
  throw Error(formatted("{} is not a certificate: {}", printable(name),
                        start.empty() ? "it is empty" : "it starts with " + in_quotes(start, 20)));
}

Verification verify_certificate(const Source& source) {
  constexpr std::size_t first_look = std::size_t{1} << 20;
  const std::string start = read_at_most(source, first_look);
  if (start.size() < first_look) return verify_certificate(start, source.name);
  if (trimmed(start).starts_with('{')) {
    check_survival_start(start);
  } else {
    // The start of a certificate does not hold, but only that of something else throws.
    (void)verify_certificate(start, source.name);
  }
  const Source again = memory_source(start);
  const Source whole{source.name, [&](std::span<char> into) {
                       const std::size_t count = again.read(into);
                       return count > 0 ? count : source.read(into);
                     }};
  return verify_certificate(read_whole(whole, max_certificate_bytes), source.name);
}

Verification verify_certificate_file(const std::string& path) {
  // Reading up to the limit would take seconds, and a file can tell its size at once.
  std::error_code unknown;
  if (std::filesystem::file_size(path, unknown) > max_certificate_bytes && !unknown) {
    throw Error(formatted("{} is too large: the limit is {}", printable(path),
                          counted(max_certificate_bytes, "byte")));
  }
  return verify_certificate(as_utf8(open_source(path)));
}

}  // namespace gridlock
