#include "certificate_file.hpp"

#include <filesystem>
#include <system_error>

#include "base/format.hpp"
#include "console.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {
namespace {

std::string certificate_path(const Arguments& arguments, const Boards& boards) {
  if (boards.is_range) throw InvalidArgument("--certificate takes one board, not a range");
  std::string path = arguments.get("--certificate");
  if (path == "-") throw InvalidArgument("--certificate needs a file's name");
  const auto resolved = [](const std::string& name) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name, ignored), ignored);
  };
  for (const std::string_view flag : {"--board", "--checkpoint", "--output"}) {
    if (arguments.has(flag) && !resolved(path).empty() &&
        resolved(arguments.get(flag)) == resolved(path)) {
      throw InvalidArgument(formatted("--certificate and {} name the same file", flag));
    }
  }
  return path;
}

}  // namespace

CertificateFile::CertificateFile(const Arguments& arguments, const Boards& boards)
    : file_(certificate_path(arguments, boards)) {}

void CertificateFile::write(std::string_view text) {
  try {
    if (!failure_) file_.write(text);
  } catch (const Error&) {
    failure_ = std::current_exception();
  }
}

void CertificateFile::finish(std::optional<Limit> limit) {
  if (failure_) std::rethrow_exception(failure_);
  if (limit) return remark(formatted("no certificate was written: {}", limit_name(*limit)));
  file_.commit();
}

}  // namespace gridlock::app
