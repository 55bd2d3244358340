#include "engines/request/certificate_file.hpp"

#include <utility>

#include "gridlock/error.hpp"

namespace gridlock {

CertificateFile::CertificateFile(std::string path) : file_(std::move(path)) {}

void CertificateFile::write(std::string_view text) {
  attempt([&] { file_.write(text); });
}

void CertificateFile::finish(std::optional<Limit> limit) {
  if (!limit) attempt([this] { file_.commit(); });
}

void CertificateFile::report_failure() const {
  if (failure_) std::rethrow_exception(failure_);
}

void CertificateFile::attempt(const std::function<void()>& step) {
  try {
    if (!failure_) step();
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
}

}  // namespace gridlock
