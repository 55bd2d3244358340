#include "engines/search/automorphisms.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "base/numeric/random.hpp"

namespace gridlock {
namespace {

class AutomorphismSearch {
 public:
  AutomorphismSearch(const VertexGame& game, const Colouring& colours)
      : game_(game), given_(colours), count_(game.vertex_count()), neighbours_(count_) {
    for (int from = 0; from < count_; ++from) {
      for (int to = 0; to < count_; ++to) {
        if (game.reach[from][to]) neighbours_[from].push_back(to);
      }
    }
    path_.push_back(refined(colours));
    while (const auto vertex = first_to_share_a_colour(path_.back())) {
      chosen_.push_back(*vertex);
      path_.push_back(singling_out(*vertex, path_.back()));
    }
  }

  /// At each depth, from the last: can the chosen vertex go anywhere outside its orbit so far?
  std::vector<Permutation> generators() {
    std::vector<Permutation> found;
    std::vector<int> orbit(count_);
    std::iota(orbit.begin(), orbit.end(), 0);
    for (std::size_t depth = chosen_.size(); depth-- > 0;) {
      for (int other = 0; other < count_; ++other) {
        if (orbit[other] == orbit[chosen_[depth]]) continue;
        const auto automorphism = choosing(other, depth, path_[depth]);
        if (!automorphism) continue;
        found.push_back(*automorphism);
        for (int vertex = 0; vertex < count_; ++vertex) {
          std::ranges::replace(orbit, int{orbit[vertex]}, int{orbit[found.back()[vertex]]});
        }
      }
    }
    std::ranges::reverse(found);
    return found;
  }

 private:
  static constexpr std::size_t most_work = 50'000'000;

  static Colouring sorted(Colouring colours) {
    std::ranges::sort(colours);
    return colours;
  }

  static std::optional<int> first_to_share_a_colour(const Colouring& colours) {
    const auto found = std::ranges::find_if(
        colours, [&](std::uint64_t colour) { return std::ranges::count(colours, colour) > 1; });
    if (found == colours.end()) return std::nullopt;
    return static_cast<int>(found - colours.begin());
  }

  /// Mixes into each colour those of the neighbours, until that tells no more vertices apart.
  Colouring refined(Colouring colours) {
    for (std::ptrdiff_t before = -1, distinct = 0; distinct > before;) {
      Colouring mixed(count_);
      for (int vertex = 0; vertex < count_; ++vertex) {
        std::uint64_t sum = scramble(colours[vertex] + 1);
        for (const int other : neighbours_[vertex]) sum += colours[other];
        mixed[vertex] = scramble(sum);
        work_ += neighbours_[vertex].size() + 32;
      }
      colours = mixed;
      std::ranges::sort(mixed);
      before = std::exchange(distinct, std::unique(mixed.begin(), mixed.end()) - mixed.begin());
    }
    return colours;
  }

  Colouring singling_out(int vertex, Colouring colours) {
    colours[vertex] = scramble(~colours[vertex]);
    return refined(std::move(colours));
  }

  /// An automorphism that takes the colouring at `depth` to `colours`, and the vertex chosen there
  /// to `vertex`.
  std::optional<Permutation> choosing(int vertex, std::size_t depth, const Colouring& colours) {
    if (colours[vertex] != path_[depth][chosen_[depth]] || work_ > most_work) return std::nullopt;
    const Colouring next = singling_out(vertex, colours);
    if (sorted(next) != sorted(path_[depth + 1])) return std::nullopt;
    if (depth + 1 == chosen_.size()) return matching(next);
    for (int other = 0; other < count_; ++other) {
      if (auto found = choosing(other, depth + 1, next)) return found;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Permutation> matching(const Colouring& colours) const {
    Permutation image;
    for (const std::uint64_t colour : path_.back()) {
      image.push_back(
          static_cast<std::uint8_t>(std::ranges::find(colours, colour) - colours.begin()));
    }
    for (int from = 0; from < count_; ++from) {
      const auto is_kept = [&](int to) { return game_.reach[image[from]][image[to]]; };
      if (given_[image[from]] != given_[from] || !std::ranges::all_of(neighbours_[from], is_kept)) {
        return std::nullopt;
      }
    }
    return image;
  }

  const VertexGame& game_;
  const Colouring& given_;
  int count_;
  std::vector<std::vector<int>> neighbours_;
  /// The colourings as each of `chosen_` is singled out, down to one with no colour twice.
  std::vector<Colouring> path_;
  std::vector<int> chosen_;
  std::size_t work_ = 0;
};

}  // namespace

std::vector<Permutation> automorphisms_of(const VertexGame& game, const Colouring& colours) {
  return AutomorphismSearch(game, colours).generators();
}

}  // namespace gridlock
