// A fixed array of zeros that the system supplies page by page as it is touched. A std::vector
// would write every page first, which costs more than solving a contest input.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace gridlock {

enum class Paging : std::uint8_t {
  /// Most of the array will be used, in any order: ask for huge pages.
  huge,
  /// Perhaps only the start will be used.
  on_demand,
};

/// Throws std::bad_alloc.
[[nodiscard]] void* allocate_zeroed(std::size_t bytes, Paging paging);
void release_zeroed(void* memory, std::size_t bytes) noexcept;

template <typename T>
  requires std::is_trivially_copyable_v<T>
class ZeroedArray {
 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size, Paging paging = Paging::huge)
      : data_(static_cast<T*>(allocate_zeroed(size * sizeof(T), paging))), size_(size) {}
  ZeroedArray(const ZeroedArray& other) : ZeroedArray(other.size_) {
    std::copy_n(other.data_, size_, data_);
  }
  ZeroedArray(ZeroedArray&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}
  ZeroedArray& operator=(ZeroedArray other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~ZeroedArray() { release_zeroed(data_, size_ * sizeof(T)); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() { return data_; }
  [[nodiscard]] const T* data() const { return data_; }
  [[nodiscard]] T& operator[](std::size_t index) { return data_[index]; }
  [[nodiscard]] const T& operator[](std::size_t index) const { return data_[index]; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace gridlock
