// For scripts/check-arm: the vector kernel must give the scalar code's search, node for node.
#include <cstdlib>
#include <iostream>
#include <utility>

#include "base/platform/instructions.hpp"
#include "gridlock/grundy.hpp"

namespace {

/// Equal node counts mean equal keys.
bool is_same_search(const char* rule, gridlock::Size size) {
  const auto search_with = [&](const char* instructions) {
    ::setenv("GRIDLOCK_INSTRUCTIONS", instructions, 1);
    const auto answer = gridlock::GrundySolver(rule, {.threads = 1}).solve(size);
    return std::pair(answer.grundy, answer.nodes);
  };
  const auto in_vectors = search_with("");
  if (in_vectors.first && in_vectors == search_with("portable")) return true;
  std::cerr << "the searches differ: " << rule << ' ' << size.rows << 'x' << size.columns << '\n';
  return false;
}

}  // namespace

int main() {
  if (gridlock::best_instructions() != gridlock::Instructions::simd128) {
    std::cerr << "this build does not use the 128-bit kernel\n";
    return 1;
  }
  // Boards of one word and of two, with each kind of move, and with few symmetries or all.
  const bool agree = is_same_search("cram", {5, 5}) && is_same_search("cram", {3, 9}) &&
                     is_same_search("cram", {2, 25}) && is_same_search("node-kayles", {5, 7}) &&
                     is_same_search("node-kayles", {3, 17}) && is_same_search("kings", {7, 8}) &&
                     is_same_search("knights", {5, 5}) &&
                     is_same_search("blocks:.xx/.ox/...", {4, 5});
  return agree ? 0 : 1;
}
