#include "base/io/lines.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace gridlock {

LineReader::LineReader(Source source, std::size_t longest)
    : source_(as_utf8(std::move(source))), longest_(longest) {}

std::optional<TextLine> LineReader::next() {
  TextLine line{.text = {}, .number = ++lines_};
  while (!line.has_line_end && !ended_) {
    if (next_ == buffer_.size()) {
      buffer_.resize(65536);
      buffer_.resize(source_.read(buffer_));
      next_ = 0;
      ended_ = buffer_.empty();
      continue;
    }
    if (std::exchange(after_return_, false) && buffer_[next_] == '\n') ++next_;
    const std::size_t end = std::min(buffer_.find_first_of("\r\n", next_), buffer_.size());
    const std::size_t kept = std::min(end - next_, longest_ - line.text.size());
    line.text.append(buffer_, next_, kept);
    line.was_cut = line.was_cut || kept < end - next_;
    line.has_line_end = end < buffer_.size();
    after_return_ = line.has_line_end && buffer_[end] == '\r';
    next_ = line.has_line_end ? end + 1 : end;
  }
  if (!line.has_line_end && line.text.empty()) return std::nullopt;
  return line;
}

}  // namespace gridlock
