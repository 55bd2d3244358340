// Buffered output that holds its first megabytes back, so that input which turns out to be bad
// leaves nothing on standard output unless the run is very long.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "base/platform/zeroed_array.hpp"

namespace gridlock {

/// Takes bytes, or throws.
using Sink = std::function<void(std::string_view)>;

class Output {
 public:
  static constexpr std::size_t max_reservation = std::size_t{1} << 18;

  explicit Output(Sink sink);

  void write(std::string_view text);

  /// Room for `count` bytes, at most `max_reservation`. `commit` says how many were used.
  [[nodiscard]] char* reserve(std::size_t count) {
    if (used_ + count > limit_) make_room();
    return buffer_.data() + used_;
  }
  void commit(std::size_t count) { used_ += count; }

  /// Hands over all that is held. Whatever is never flushed is dropped.
  void flush();

 private:
  void make_room();

  Sink sink_;
  ZeroedArray<char> buffer_;
  std::size_t used_ = 0;
  std::size_t limit_ = 0;
};

}  // namespace gridlock
