// The lines of a certificate, sealed and handed over in large pieces.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "base/io/output.hpp"
#include "engines/certificate/grundy.hpp"
#include "engines/search/control.hpp"

namespace gridlock {

class CertificateWriter {
 public:
  /// `write` must outlive it.
  explicit CertificateWriter(const Sink& write) : write_(write) {}

  /// Throws SizeLimitReached.
  void add(std::string_view line) {
    if (bytes_ + line.size() > max_certificate_bytes - room_for_ending) throw SizeLimitReached();
    append(line);
    if (held_.size() > 1 << 16) write_(std::exchange(held_, {}));
  }

  /// `conclusion` is the short line that says what was proved.
  void finish(std::string_view conclusion) {
    append(conclusion);
    append(seal_.line());
    write_(held_);
  }

 private:
  static constexpr std::size_t room_for_ending = 1024;

  void append(std::string_view line) {
    seal_.add_line(line);
    held_.append(line) += '\n';
    bytes_ += line.size() + 1;
  }

  const Sink& write_;
  certificate::Seal seal_;
  std::string held_;
  std::size_t bytes_ = 0;
};

}  // namespace gridlock
