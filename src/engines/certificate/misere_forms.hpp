// Small misère games as bare trees, simplified by the rule of Grundy and Smith. docs/misere.md has
// the proof. The engine has forms of its own.
#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

namespace gridlock::certificate {

/// Trees have numbers. Two games with the same number are the same in every misère sum.
class PlainTrees {
 public:
  static constexpr int over = 0;
  /// A Nim heap of 1.
  static constexpr int one_move = 1;

  PlainTrees();

  /// The game whose moves leave these trees.
  [[nodiscard]] int with_options(const std::set<int>& options);

  [[nodiscard]] int sum(int first, int second);

  [[nodiscard]] std::set<int> options(int tree) const { return trees_[tree].options; }
  [[nodiscard]] int height(int tree) const { return trees_[tree].height; }

 private:
  struct Tree {
    std::set<int> options;
    int height = 0;
    bool mover_wins = true;
  };

  [[nodiscard]] bool only_adds_reversible_moves(const Tree& game, int simpler) const;

  std::vector<Tree> trees_{Tree()};
  std::map<std::set<int>, int> numbers_{{std::set<int>(), over}};
  std::map<std::pair<int, int>, int> sums_;
};

}  // namespace gridlock::certificate
