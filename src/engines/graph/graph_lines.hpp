// The lines of a graph's file that say something about the graph.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/io/lines.hpp"
#include "base/io/source.hpp"

namespace gridlock {

class GraphLines {
 public:
  explicit GraphLines(Source source);

  /// The next line that holds more than a comment, without that and its blanks. Of NetworkX's
  /// attributes only the opening brace is left. Empty at the end, and valid until the next call.
  /// Throws InputError.
  [[nodiscard]] std::string_view next();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Of the line that was read last.
  [[nodiscard]] std::int64_t number() const { return line_.number; }

  /// Both throw InputError. The first blames the line that was read last.
  [[noreturn]] void fail(std::string_view cause) const { fail_at(number(), cause); }
  [[noreturn]] void fail_at(std::int64_t line, std::string_view cause) const;

 private:
  [[nodiscard]] std::string_view content() const;

  std::string name_;
  LineReader reader_;
  TextLine line_;
};

}  // namespace gridlock
