#include "games/common/strict_reader.hpp"

#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"
#include "stress/input/tokens.hpp"

namespace gridlock {

StrictReader::StrictReader(std::string_view text, std::string name)
    : rest_(text), name_(std::move(name)) {}

std::string_view StrictReader::word(std::string_view what, std::string_view alphabet, char ending) {
  const std::string_view word = rest_.substr(0, rest_.find_first_not_of(alphabet));
  if (word.empty()) fail_expecting(what);
  last_ = next_;
  rest_.remove_prefix(word.size());
  next_.character += static_cast<std::int64_t>(word.size());
  if (!rest_.starts_with(ending)) fail_expecting(ending == ' ' ? "one space" : "a line end (LF)");
  rest_.remove_prefix(1);
  next_ = ending == '\n' ? Place{next_.line + 1, 1} : Place{next_.line, next_.character + 1};
  return word;
}

std::int64_t StrictReader::number(std::string_view what, std::int64_t least, std::int64_t most,
                                  char ending) {
  const std::string_view digits = word(what, "0123456789", ending);
  if (digits.size() > 1 && digits.front() == '0') fail(formatted("{} has a leading zero", what));
  const std::optional<std::int64_t> value = plain_integer(digits);
  if (value && *value >= least && *value <= most) return *value;
  fail(formatted("{} is {}, but must be from {} to {}", what, in_quotes(digits), least, most));
}

void StrictReader::end() {
  if (!rest_.empty()) fail_expecting("the end of the input");
}

void StrictReader::fail(std::string_view cause) const { throw InputError(name_, last_, cause); }

void StrictReader::fail_expecting(std::string_view expected) const {
  std::string found = "the end of the input";
  if (!rest_.empty()) found = in_quotes(rest_.substr(0, first_character(rest_).bytes));
  if (without_byte_order_mark(rest_) != rest_) found = "a byte-order mark";
  throw InputError(name_, next_, formatted("expected {}, but found {}", expected, found));
}

}  // namespace gridlock
