#include "stress/input/order.hpp"

#include <tuple>

#include "stress/input/tokens.hpp"

namespace gridlock {
namespace {

auto key_of_token(std::string_view token) {
  const bool is_negative = token.starts_with('-');
  return std::tuple(token.size() - (is_negative ? 1 : 0), token.substr(is_negative ? 1 : 0),
                    is_negative);
}

}  // namespace

bool operator<(const SortKey& left, const SortKey& right) {
  if (left.rank != right.rank) return left.rank < right.rank;
  Tokens lefts(left.text);
  Tokens rights(right.text);
  while (true) {
    const std::string_view one = lefts.next();
    const std::string_view other = rights.next();
    if (one != other || one.empty()) return key_of_token(one) < key_of_token(other);
  }
}

}  // namespace gridlock
