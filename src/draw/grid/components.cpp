#include "draw/grid/components.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <numeric>
#include <utility>

namespace gridlock {

Label Components::find_far(Label label) {
  const Label top = root(label);
  while (label != top) label = std::exchange(parents_[label], top);
  return top;
}

void Components::prepare(std::size_t labels) {
  if (labels > std::numeric_limits<Label>::max()) throw std::bad_alloc();
  if (labels > parents_.size()) {
    // The system supplies only the pages that are touched, so a large step costs little.
    ZeroedArray<Label> parents(4 * labels);
    ZeroedArray<std::uint8_t> ranks(4 * labels, Paging::on_demand);
    std::copy_n(parents_.data(), ready_, parents.data());
    std::copy_n(ranks_.data(), ready_, ranks.data());
    parents_ = std::move(parents);
    ranks_ = std::move(ranks);
  }
  std::iota(parents_.data() + ready_, parents_.data() + labels, static_cast<Label>(ready_));
  ready_ = labels;
}

}  // namespace gridlock
