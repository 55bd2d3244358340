#include "stress/problem/answers/wrapping.hpp"

#include <cmath>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/input/tokens.hpp"
#include "stress/problem/checkers/decimal.hpp"

namespace gridlock::judge {
namespace {

/// No sum, product or power of two wraps to a short number on an input this small.
constexpr std::int64_t too_small_to_wrap = 20;
/// A wrapped value looks random, and fewer than one in 20,000 is this short.
constexpr std::size_t short_number = 5;

/// Whether the number may be 2^n - 1 for a count or a number n of the input. Only such an answer
/// wraps to -1.
bool is_power_of_input(std::string_view number, const Test& test) {
  const double bits = std::log2(real_of(number).value_or(0));
  const auto is_near = [bits](double count) { return std::abs(count - bits) < 1.5; };
  if (is_near(static_cast<double>(test.measure.size))) return true;
  Tokens tokens(test.input);
  for (std::string_view token; !(token = tokens.next()).empty();) {
    if (is_near(real_of(token).value_or(0))) return true;
  }
  return false;
}

}  // namespace

std::optional<Doubt> find_wrapping(const Test& test, std::string_view answer,
                                   std::string_view output) {
  const Measure& input = test.measure;
  const bool is_small = input.size <= too_small_to_wrap && input.magnitude <= too_small_to_wrap;
  std::optional<Doubt> doubt;
  Tokens answered(answer);
  Tokens printed(output);
  while (true) {
    const std::string_view cut = answered.next();
    const std::string_view whole = printed.next();
    if (cut == whole && cut.empty()) return doubt;
    if (cut == whole) continue;
    const std::optional<int> bits = bits_cut_to(whole, cut);
    // The low bits of a program's "infinity" are often -1 or 0, on the smallest inputs too.
    if (!bits || (is_small && cut.size() <= short_number)) return std::nullopt;
    if (cut == "-1" && !is_power_of_input(whole, test)) return std::nullopt;
    if (doubt) continue;
    doubt = {
        DoubtKind::reference,
        formatted("the reference prints {}, which is your {} cut to {} bits, so it seems to be "
                  "the reference that overflowed",
                  in_quotes(cut), in_quotes(whole), *bits),
        formatted("Give the reference wider integers. If the answer is meant modulo 2^{}, it is "
                  "your program that is wrong.",
                  *bits)};
  }
}

}  // namespace gridlock::judge
