// A cursor over a stream of text, in constant memory, that knows its line and character.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/source.hpp"
#include "base/text/errors.hpp"
#include "base/text/unicode.hpp"

namespace gridlock {

class Scanner {
 public:
  static constexpr char32_t end_of_text = 0xFFFFFFFF;

  explicit Scanner(Source source);

  [[nodiscard]] const std::string& name() const { return source_.name; }
  [[nodiscard]] Place place() const { return place_; }

  /// The next character, with any line end (LF, CRLF or CR) as one '\n'.
  [[nodiscard]] Character peek() {
    if (next_ < end_ && buffer_[next_] >= ' ' && buffer_[next_] <= '~') {
      return {static_cast<char32_t>(buffer_[next_]), 1};
    }
    return peek_slowly();
  }

  /// Steps over what `peek` returned.
  void advance(Character character) {
    next_ += character.bytes;
    place_ = character.code == '\n' ? Place{place_.line + 1, 1}
                                    : Place{place_.line, place_.character + 1};
  }

  /// The bytes at hand: at least `least` unless the text ends first. `clean_lines_margin` bytes
  /// before them are readable. Valid until the next call that looks at the text.
  [[nodiscard]] std::string_view ahead(std::size_t least);

  /// Steps over ASCII within one line.
  void skip_within_line(std::size_t bytes);

  /// Steps over `bytes` that end with the last of `lines` line ends.
  void skip_lines(std::size_t lines, std::size_t bytes);

 private:
  Character peek_slowly();

  Source source_;
  std::vector<char> buffer_;
  std::size_t next_;
  std::size_t end_;
  bool exhausted_ = false;
  Place place_{1, 1};
};

}  // namespace gridlock
