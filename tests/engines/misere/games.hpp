// Seeded games, and short ways to ask the misère engine and its verifier.
#pragma once

#include <string>
#include <vector>

#include "../grundy/boards.hpp"
#include "engines/certificate/misere_claims.hpp"
#include "engines/graph/families.hpp"
#include "engines/misere/engine.hpp"
#include "support.hpp"

namespace gridlock::misere {

inline Question on_rectangle(std::string_view rule, Size size) {
  return {game_on(parse_move_rule(rule), cells_of(size)), size};
}

inline Question on_family(std::string_view rule, std::string_view family) {
  return {game_on(parse_move_rule(rule), family_graph(family))};
}

/// Mostly sparse, so that it falls apart. Some have their vertices far apart among 256 numbers.
inline VertexGame random_graph_game(Random& random) {
  const bool takes_edges = random.one_in(2);
  const int used = static_cast<int>(random.between(0, 14));
  const int spacing = takes_edges && random.one_in(4) ? 18 : 1;
  Graph graph{used * spacing, {}};
  for (auto left = random.between(0, used * (random.one_in(4) ? 4 : 2)); left > 0; --left) {
    const auto from = static_cast<int>(random.index(used));
    const auto to = static_cast<int>(random.index(used));
    if (from != to) graph.edges.emplace_back(from * spacing, to * spacing);
  }
  return game_on(parse_move_rule(takes_edges ? "arc-kayles" : "node-kayles"), graph);
}

/// A graph, a board with holes, a torus or a rectangle. With few parts counted as small, games that
/// the slow twin can play still have large ones.
inline Question random_question(Random& random) {
  const std::string rule = grundy::random_rule(random);
  const std::int64_t rows = random.between(1, 4);
  Size size{rows, random.between(1, 17 / rows)};
  if (random.one_in(2)) size = {size.columns, size.rows};
  Question question = on_rectangle(rule, size);
  if (random.one_in(3)) {
    question = {random_graph_game(random)};
  } else if (random.one_in(3)) {
    question = {game_on(parse_move_rule(rule), grundy::random_board(random, 16))};
  } else if (random.one_in(4)) {
    question = {game_on(parse_move_rule(rule), cells_of(size), size)};
  }
  question.small = static_cast<int>(random.between(1, random.one_in(3) ? 12 : 5));
  return question;
}

struct Proof {
  GrundyAnswer answer;
  /// After the line `small`.
  std::vector<std::string> lines;
};

inline Proof proof_of(const Question& question, const SearchLimits& limits = {}) {
  Proof proof;
  proof.answer = solve(question, limits, {}, [&](std::string_view line) {
    if (!line.starts_with("small ")) proof.lines.emplace_back(line);
  });
  return proof;
}

/// Throws InvalidArgument at the first that does not hold.
inline certificate::MisereClaims checked(const Question& question,
                                         const std::vector<std::string>& lines) {
  certificate::MisereClaims claims(question.game, question.small);
  for (const std::string& line : lines) claims.check(line);
  return claims;
}

}  // namespace gridlock::misere
