// Keys for the parts of a graph: one image of the part under the graph's symmetries.
//
// Making every image would take too long. Instead each vertex has a random weight, and the key is
// the image of least weight. The weights of all images are sums of rows of one table, and those of
// a large part follow from its parent's. If two different images tie, a part may be stored twice.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "base/numeric/random.hpp"
#include "engines/grundy/geometry.hpp"
#include "engines/grundy/graphs/graph_layout.hpp"

namespace gridlock::grundy {

/// A graph's symmetries at one width of bit set.
template <int Words>
class GraphImages {
 public:
  using Set = Bits<Words>;

  explicit GraphImages(const GraphLayout& layout) : count_(layout.game.vertex_count()) {
    if (count_ > 64 * Words) return;
    for (const std::vector<int>& members : layout.symmetry.twins) {
      std::vector<Set>& firsts = twins_.emplace_back(1);
      for (const int vertex : members) firsts.push_back(firsts.back() | Set::only(vertex));
    }
    for (const Permutation& element : layout.symmetry.elements) {
      Set paired;
      for (int vertex = 0; vertex < count_; ++vertex) {
        const int other = element[vertex];
        if (other != vertex && element[other] == vertex && !layout.game.reach[vertex][other]) {
          paired |= Set::only(vertex);
        }
      }
      if (paired.count() >= fewest_mirrored) mirrors_.push_back({elements_.size(), paired});
      elements_.push_back(element.data());
    }
    for (int vertex = 0; vertex < count_; ++vertex) {
      for (const std::uint8_t* const element : elements_) {
        weights_.push_back(static_cast<Weight>(scramble(element[vertex] + 1)) & ~number_mask);
      }
    }
  }

 private:
  template <int>
  friend class GraphKeys;

  /// The low bits number the element, so that the least weight names it.
  using Weight = std::uint32_t;
  static constexpr Weight number_mask = GraphSymmetry::most_elements - 1;

  struct Mirror {
    std::size_t element;
    /// The vertices that it swaps with one that they do not reach.
    Set paired;
  };

  /// With the first of each class of twins in place of those that it has.
  [[nodiscard]] Set with_first_twins(Set set) const {
    for (const std::vector<Set>& firsts : twins_) {
      set = (set - firsts.back()) | firsts[(set & firsts.back()).count()];
    }
    return set;
  }

  [[nodiscard]] Set image(const Set& set, std::size_t element) const {
    Set moved;
    set.for_each([&, to = elements_[element]](int vertex) { moved |= Set::only(to[vertex]); });
    return moved;
  }

  [[nodiscard]] const Weight* weights_of(int vertex) const {
    return weights_.data() + vertex * elements_.size();
  }

  int count_;
  /// For each class, its first 0, 1, 2... members.
  std::vector<std::vector<Set>> twins_;
  std::vector<const std::uint8_t*> elements_;
  std::vector<Mirror> mirrors_;
  std::vector<Weight> weights_;
};

/// Gives keys to the parts that moves leave of one position.
template <int Words>
class GraphKeys {
 public:
  using Set = Bits<Words>;
  using Position = Bitboards<Words, 1>;

  GraphKeys(const GraphImages<Words>& images, const Position& whole)
      : images_(images),
        order_(images.elements_.size()),
        whole_(images.with_first_twins(whole[0])) {
    if (order_ <= 1) return;
    whole_cells_ = whole_.count();
    weigh(whole_, whole_weights_);
  }

  /// Sets `key`, and returns whether the second player wins `part` by the mirror strategy.
  bool make(const Position& part, int cells, Position& key) const {
    key[0] = images_.with_first_twins(part[0]);
    if (order_ <= 1) return false;
    Weights weights;
    if (2 * cells < whole_cells_) {
      weigh(key[0], weights);
    } else {
      std::copy_n(whole_weights_.begin(), order_, weights.begin());
      (whole_ - key[0]).for_each([&](int vertex) {
        const Weight* const row = images_.weights_of(vertex);
        for (std::size_t at = 0; at < order_; ++at) weights[at] -= row[at];
      });
    }
    Weight least = weights[0];
    for (std::size_t at = 0; at < order_; ++at) least = std::min(least, weights[at]);
    key[0] = images_.image(key[0], least & GraphImages<Words>::number_mask);
    return cells % 2 == 0 && std::ranges::any_of(images_.mirrors_, [&](const auto& mirror) {
             return weights[mirror.element] - mirror.element == weights[0] &&
                    !(part[0] - mirror.paired).any() &&
                    images_.image(part[0], mirror.element) == part[0];
           });
  }

 private:
  using Weight = typename GraphImages<Words>::Weight;
  /// Only the first `order_` are set.
  using Weights = std::array<Weight, GraphSymmetry::most_elements>;

  void weigh(const Set& set, Weights& weights) const {
    for (std::size_t at = 0; at < order_; ++at) weights[at] = static_cast<Weight>(at);
    set.for_each([&](int vertex) {
      const Weight* const row = images_.weights_of(vertex);
      for (std::size_t at = 0; at < order_; ++at) weights[at] += row[at];
    });
  }

  const GraphImages<Words>& images_;
  std::size_t order_;
  Set whole_;
  int whole_cells_ = 0;
  Weights whole_weights_;
};

}  // namespace gridlock::grundy
