// The results of an audit: a JSON object a line, each starting with the format's name.
// docs/audit.md describes the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/io/source.hpp"
#include "base/platform/descriptor.hpp"

namespace gridlock::judge {

inline constexpr std::string_view results_format = "gridlock-audit-1";

/// Where a line stands in the file.
struct LineSpan {
  std::uint64_t start = 0;
  std::size_t length = 0;
};

class ResultsFile {
 public:
  using Visit = std::function<void(const nlohmann::ordered_json& result, LineSpan span)>;

  /// Opens or makes the file, locks it, and visits the results that it holds. A last line that a
  /// kill cut short is dropped. Throws Error, and changes nothing, if the file is not an audit's.
  /// One in UTF-16 or with a byte-order mark is rewritten as plain UTF-8, so that it can be added
  /// to.
  ResultsFile(std::string path, const Visit& visit);

  LineSpan append(std::string_view line);
  [[nodiscard]] nlohmann::ordered_json read(LineSpan span) const;

 private:
  void open_and_lock();
  /// The file from its start.
  [[nodiscard]] Source bytes() const;
  /// Visits every line that has a line end, and returns what follows them.
  std::string take_lines(std::int64_t& number, const Visit& visit);
  void rewrite_as_utf8();
  /// Returns whether the line is a whole result.
  [[nodiscard]] bool take(std::string_view line, std::int64_t number, bool is_last,
                          const Visit& visit) const;

  std::string path_;
  Descriptor file_;
  std::uint64_t size_ = 0;
};

}  // namespace gridlock::judge
