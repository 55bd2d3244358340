// The file that a search writes its proof to, whole or not at all.
#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/platform/atomic_file.hpp"
#include "gridlock/search.hpp"

namespace gridlock {

/// A failure to write waits until `report_failure`, so that it does not cost the answer as well.
class CertificateFile {
 public:
  /// Opens the file, so that a bad path is not found out after an hour's search. Throws Error.
  explicit CertificateFile(std::string path);

  void write(std::string_view text);

  /// Puts the file in place, unless a limit cut the proof short.
  void finish(std::optional<Limit> limit);

  /// Throws Error if writing failed.
  void report_failure() const;

 private:
  void attempt(const std::function<void()>& step);

  AtomicFile file_;
  std::exception_ptr failure_;
};

}  // namespace gridlock
