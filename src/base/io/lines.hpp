// Text a line at a time, in bounded memory. It never waits for more than the line, so it suits a
// person who is typing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "base/io/source.hpp"

namespace gridlock {

struct TextLine {
  /// Without its line end, and cut at the reader's limit.
  std::string text;
  std::int64_t number = 0;
  bool was_cut = false;
  /// False only for a last line that stops short.
  bool has_line_end = false;
};

class LineReader {
 public:
  /// Lines may end with LF, CRLF or CR. `longest` is in bytes.
  LineReader(Source source, std::size_t longest);

  /// Nothing at the end.
  [[nodiscard]] std::optional<TextLine> next();

 private:
  Source source_;
  std::size_t longest_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::int64_t lines_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace gridlock
