// Reading and shrinking an input in a test.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "base/text/text.hpp"
#include "stress/description/description.hpp"
#include "stress/shrink/shrinking.hpp"

namespace gridlock::description {

using Numbers = std::vector<std::int64_t>;

inline Numbers numbers_in(std::string_view input) {
  Numbers numbers;
  for (const std::string_view word : words_of(input))
    numbers.push_back(static_cast<std::int64_t>(parse_decimal(word).value_or(0)));
  return numbers;
}

inline std::string shrunk(const Description& description, std::string input,
                          std::function<bool(const std::string&)> fails) {
  Shrinking shrinking(std::move(input),
                      {[&](std::string_view text) { return description.shrinkable(text); },
                       [&](std::string_view text) { return description.rank_of(text); },
                       std::move(fails), [] { return false; }});
  shrinking.run();
  return shrinking.best();
}

}  // namespace gridlock::description
