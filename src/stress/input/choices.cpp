#include "stress/input/choices.hpp"

#include <algorithm>

namespace gridlock {

std::uint64_t Choices::record(std::uint64_t drawn, std::uint64_t most) {
  if (made_ == record_.size()) record_.push_back({drawn, most});
  Choice& choice = record_[made_++];
  choice = {std::min(choice.value, most), most};
  return choice.value;
}

}  // namespace gridlock
