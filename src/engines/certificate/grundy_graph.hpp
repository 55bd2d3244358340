// The games of a Grundy certificate about a graph, played plainly on lists of vertices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "engines/graph/vertex_game.hpp"

namespace gridlock::certificate {

[[nodiscard]] VertexSet set_of(const std::vector<int>& vertices);

/// What cannot be read, or does not hold, throws InvalidArgument.
class PlainGraph {
 public:
  /// Rising.
  using Position = std::vector<int>;
  /// The vertices taken; the same twice if it is one.
  using Move = std::pair<int, int>;
  using Name = VertexSet;
  static constexpr std::string_view strategy_word = "pairs";

  explicit PlainGraph(VertexGame game);

  /// Takes the image of each vertex, and checks that they make an automorphism.
  void add_symmetry(std::string_view images);

  [[nodiscard]] Position whole() const;
  [[nodiscard]] Position position_in(std::string_view word) const;

  /// "7" is a vertex, and "7-9" an edge.
  [[nodiscard]] std::optional<Move> play_named(const Position& part, std::string_view word) const;

  /// By the first vertex, then by the second.
  [[nodiscard]] std::vector<Move> plays(const Position& position) const;
  [[nodiscard]] bool is_legal(const Position& position, Move play) const;
  [[nodiscard]] Position after(Position position, Move play) const;
  [[nodiscard]] static Position reduced(Position position) { return position; }

  /// Parts such that no move in one changes another.
  [[nodiscard]] std::vector<Position> parts(Position position) const;

  /// The value of a part that is small enough to need no claim.
  [[nodiscard]] std::optional<std::uint64_t> value_outright(const Position& part) const;

  /// Equal for two parts only if the symmetries and swaps of twins take one to the other.
  [[nodiscard]] Name name_of(const Position& part) const;

  /// Whether answering each move with its image always works, given each vertex's partner.
  [[nodiscard]] bool is_lost_by_strategy(const Position& part, std::string_view partners) const;

 private:
  using Map = std::vector<int>;

  [[nodiscard]] int count() const { return game_.vertex_count(); }
  [[nodiscard]] std::vector<int> vertices_in(std::string_view words) const;
  [[nodiscard]] bool keeps_edges_at(const Map& map, int vertex) const;
  void weigh_images();

  VertexGame game_;
  /// For each vertex: those that it may be swapped with, itself among them, rising.
  std::vector<std::vector<int>> twins_;
  std::vector<Map> generators_;
  std::vector<Map> group_;
  /// By vertex and then by element of the group: a number that only the image's twins share.
  std::vector<std::vector<std::uint32_t>> weights_;
  mutable std::unordered_map<VertexSet, std::uint64_t> small_values_;
};

}  // namespace gridlock::certificate
