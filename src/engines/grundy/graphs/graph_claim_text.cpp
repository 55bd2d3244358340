#include "engines/grundy/graphs/graph_claim_text.hpp"

#include "base/text/format.hpp"
#include "engines/grundy/engine.hpp"
#include "engines/search/vertex_text.hpp"

namespace gridlock::grundy {
namespace {

std::string pairing_within(const Bits<widest>& vertices, const Permutation& partner) {
  Permutation partners;
  vertices.for_each([&](int vertex) { partners.push_back(partner[vertex]); });
  return permutation_line(in_hexadecimal(vertices) + " 0 pairs", partners);
}

}  // namespace

std::string permutation_line(std::string label, const Permutation& numbers) {
  for (const int number : numbers) label += ' ' + std::to_string(number);
  return label;
}

std::string pairing_claim(const Permutation& partner) {
  Bits<widest> vertices;
  for (const int vertex : partner) vertices |= Bits<widest>::only(vertex);
  return pairing_within(vertices, partner);
}

GraphClaimText::GraphClaimText(const GraphLayout& layout, const Bits<widest>& vertices,
                               const Bits<widest>& /*marked*/, unsigned value)
    : layout_(layout), vertices_(vertices), value_(value) {}

void GraphClaimText::add(Move /*move*/, std::optional<Move> reply) {
  replies_ += ' ';
  replies_ += reply ? word_for(*reply) : "-";
}

std::string GraphClaimText::word_for(Move move) { return move_word(move.first, move.second); }

std::string GraphClaimText::line() const {
  if (!replies_.empty()) return formatted("{} {}{}", in_hexadecimal(vertices_), value_, replies_);
  for (const Permutation& element : layout_.symmetry.elements) {
    bool is_mirror = true;
    vertices_.for_each([&](int vertex) {
      const int other = element[vertex];
      is_mirror = is_mirror && other != vertex && vertices_.has(other) &&
                  element[other] == vertex && !layout_.game.reach[vertex][other];
    });
    if (is_mirror) return pairing_within(vertices_, element);
  }
  throw Contradiction();
}

}  // namespace gridlock::grundy
