#include "stress/problem/answers/wrapping.hpp"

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

}  // namespace

std::optional<Doubt> find_wrapping(const Measure& input, std::string_view answer,
                                   std::string_view output) {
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
