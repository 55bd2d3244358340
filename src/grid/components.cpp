#include "grid/components.hpp"

#include <algorithm>
#include <limits>
#include <new>

namespace gridlock {

Label Components::find_far(Label label) {
  const Label top = root(label);
  while (label != top) {
    label = static_cast<Label>(std::exchange(links_[label], static_cast<std::int32_t>(top)));
  }
  return top;
}

void Components::grow(std::size_t labels) {
  if (labels >= std::numeric_limits<std::int32_t>::max()) throw std::bad_alloc();
  ZeroedArray<std::int32_t> larger(2 * labels, Paging::on_demand);
  std::copy_n(links_.data(), std::min<std::size_t>(next_, links_.size()), larger.data());
  links_ = std::move(larger);
}

}  // namespace gridlock
