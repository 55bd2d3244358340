#include "base/io/scanner.hpp"

#include <algorithm>
#include <cstring>
#include <span>
#include <utility>

#include "base/io/clean_lines.hpp"

namespace gridlock {
namespace {

// Most inputs are tiny, and clearing a large buffer would show in their start-up time.
constexpr std::size_t first_buffer = 2048;
constexpr std::size_t full_buffer = 65536;

}  // namespace

Scanner::Scanner(Source source)
    : source_(as_utf8(std::move(source))),
      buffer_(first_buffer),
      next_(clean_lines_margin),
      end_(clean_lines_margin) {}

std::string_view Scanner::ahead(std::size_t least) {
  while (end_ - next_ < least && !exhausted_) {
    if (end_ == buffer_.size()) buffer_.resize(full_buffer);
    std::memmove(buffer_.data() + clean_lines_margin, buffer_.data() + next_, end_ - next_);
    end_ -= next_ - clean_lines_margin;
    next_ = clean_lines_margin;
    const std::size_t count = source_.read(std::span(buffer_).subspan(end_));
    end_ += count;
    exhausted_ = count == 0;
  }
  return {buffer_.data() + next_, end_ - next_};
}

Character Scanner::peek_slowly() {
  const std::string_view text = ahead(4);
  if (text.empty()) return {end_of_text, 0};
  if (text.front() == '\r') return {'\n', text.starts_with("\r\n") ? 2U : 1U};
  return first_character(text);
}

void Scanner::skip_within_line(std::size_t bytes) {
  next_ += bytes;
  place_.character += static_cast<std::int64_t>(bytes);
}

void Scanner::skip_lines(std::size_t lines, std::size_t bytes) {
  next_ += bytes;
  place_ = {place_.line + static_cast<std::int64_t>(lines), 1};
}

}  // namespace gridlock
