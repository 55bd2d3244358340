#include "engines/certificate/misere_forms.hpp"

#include <algorithm>

namespace gridlock::certificate {

PlainTrees::PlainTrees() { static_cast<void>(with_options({over})); }

int PlainTrees::with_options(const std::set<int>& options) {
  if (const auto found = numbers_.find(options); found != numbers_.end()) return found->second;
  Tree game{options, 0, false};
  for (const int option : options) {
    game.height = std::max(game.height, height(option) + 1);
    game.mover_wins |= !trees_[option].mover_wins;
  }
  for (const int option : options) {
    for (const int reply : trees_[option].options) {
      if (only_adds_reversible_moves(game, reply)) return numbers_[options] = reply;
    }
  }
  trees_.push_back(std::move(game));
  return numbers_[options] = static_cast<int>(trees_.size()) - 1;
}

int PlainTrees::sum(int first, int second) {
  if (first > second) std::swap(first, second);
  if (first == over) return second;
  if (const auto found = sums_.find({first, second}); found != sums_.end()) return found->second;
  std::set<int> left;
  for (const int option : options(first)) left.insert(sum(option, second));
  for (const int option : options(second)) left.insert(sum(first, option));
  const int total = with_options(left);
  return sums_[{first, second}] = total;
}

bool PlainTrees::only_adds_reversible_moves(const Tree& game, int simpler) const {
  const std::set<int>& moves = trees_[simpler].options;
  for (const int option : game.options) {
    if (!moves.contains(option) && !trees_[option].options.contains(simpler)) return false;
  }
  return moves.empty() ? game.mover_wins : std::ranges::includes(game.options, moves);
}

}  // namespace gridlock::certificate
