#include "base/io/output.hpp"

#include <algorithm>
#include <utility>

namespace gridlock {
namespace {

constexpr std::size_t small_answer = 4096;
constexpr std::size_t held_back = std::size_t{4} << 20;

}  // namespace

Output::Output(Sink sink) : sink_(std::move(sink)), buffer_(small_answer), limit_(small_answer) {}

void Output::write(std::string_view text) {
  while (!text.empty()) {
    const std::size_t count = std::min(text.size(), max_reservation);
    commit(text.copy(reserve(count), count));
    text.remove_prefix(count);
  }
}

void Output::flush() {
  if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
}

void Output::make_room() {
  if (buffer_.size() < held_back) {
    ZeroedArray<char> larger(held_back, Paging::on_demand);
    std::copy_n(buffer_.data(), used_, larger.data());
    buffer_ = std::move(larger);
    limit_ = held_back;
    return;
  }
  flush();
  // Once streaming, reuse a stretch that stays in the cache.
  limit_ = max_reservation;
}

}  // namespace gridlock
