#include "certificate_file.hpp"

#include "base/text/format.hpp"
#include "console.hpp"
#include "engines/report/limit.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {
namespace {

std::string certificate_path(const Arguments& arguments, bool is_range) {
  if (is_range) throw InvalidArgument("--certificate takes one board, not a range");
  std::string path = arguments.get("--certificate");
  if (path == "-") throw InvalidArgument("--certificate needs a file's name");
  for (const std::string_view flag :
       {"--board", "--graph", "--checkpoint", "--merge", "--output"}) {
    for (const std::string& other : arguments.all(flag)) {
      if (!would_replace(path, other)) continue;
      throw InvalidArgument(formatted("--certificate and {} name the same file", flag));
    }
  }
  return path;
}

}  // namespace

CertificateFile::CertificateFile(const Arguments& arguments, bool is_range)
    : file_(certificate_path(arguments, is_range)) {}

void CertificateFile::write(std::string_view text) {
  attempt([&] { file_.write(text); });
}

void CertificateFile::finish(std::optional<Limit> limit) {
  if (limit) return remark(formatted("no certificate was written: {}", limit_name(*limit)));
  attempt([this] { file_.commit(); });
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

}  // namespace gridlock::app
