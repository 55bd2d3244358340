#include "stress/input/tokens.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/unicode.hpp"

namespace gridlock {

Tokens::Tokens(std::string_view output) : rest_(without_byte_order_mark(output)) {}

std::string_view Tokens::next() {
  const auto is_gap = [](char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
  };
  const auto start = std::ranges::find_if_not(rest_, is_gap);
  const auto end = std::find_if(start, rest_.end(), is_gap);
  rest_ = {end, rest_.end()};
  return {start, end};
}

Verdict Tokens::if_at_end(Verdict verdict) {
  const std::string_view extra = next();
  return extra.empty() ? std::move(verdict) : unexpected(extra, "the end of the output");
}

std::optional<std::int64_t> plain_integer(std::string_view token) {
  std::int64_t value = 0;
  std::from_chars(token.data(), token.data() + token.size(), value);
  if (std::to_string(value) != token) return std::nullopt;
  return value;
}

Verdict unexpected(std::string_view token, std::string_view expected) {
  return {Outcome::wrong_format,
          formatted("expected {}, but {}", expected,
                    token.empty() ? "the output ends" : "found " + in_quotes(token, 20))};
}

}  // namespace gridlock
