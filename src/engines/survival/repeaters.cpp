#include "engines/survival/repeaters.hpp"

#include <algorithm>

namespace gridlock::survival {

Repeaters::Repeaters(const Rules& rules, const Watch& watch, std::uint64_t memory)
    : rules_(rules), watch_(watch) {
  if (rules.shapes().size() == 1) return;  // that is the game itself
  // One orientation of each shape is enough: leaving a piece out can only loosen the bound.
  std::vector<Board> seen;
  for (std::size_t piece = 0; piece < rules.shapes().size(); ++piece) {
    const Board cells = rules.canonical(rules.shapes()[piece].cells);
    if (std::ranges::count(seen, cells) == 0) open_.push_back({piece});
    for (Board rest = rules.shapes()[piece].anchors; rest != 0; rest &= rest - 1) {
      seen.push_back(rules.canonical(rules.shapes()[piece].cells << first_of(rest)));
    }
  }
  memory_each_ = memory / open_.size();
}

void Repeaters::search_up_to(std::uint64_t nodes) {
  while (nodes_ < nodes && !open_.empty() && !watch_.expired()) {
    advance(*std::ranges::min_element(open_, {}, &Repeater::nodes));
    std::erase_if(open_, [this](const Repeater& repeater) {
      return repeater.at_least >= at_most_.value_or(DepthSearch::max_count);
    });
  }
}

void Repeaters::advance(Repeater& repeater) {
  if (!repeater.search) {
    repeater.rules = std::make_unique<Rules>(SurvivalGame{{rules_.rows(), rules_.columns()},
                                                          {rules_.shapes()[repeater.piece].piece},
                                                          rules_.cells_in(rules_.start())});
    repeater.search = DepthSearch::create(*repeater.rules, watch_, memory_each_);
  }
  const auto holds = repeater.search->survives(rules_.start(), repeater.at_least + 1,
                                               {.nodes = 8000 + repeater.nodes / 4});
  nodes_ += repeater.search->nodes() - repeater.nodes;
  repeater.nodes = repeater.search->nodes();
  if (holds == true) ++repeater.at_least;
  if (holds == false) {
    at_most_ = repeater.at_least;
    best_piece_ = repeater.piece;
  }
}

}  // namespace gridlock::survival
