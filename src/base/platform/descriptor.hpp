// An owned file descriptor, and reads and writes that survive signals and report failure.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace gridlock {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

 private:
  int number_ = -1;
};

inline constexpr int standard_input = 0;

/// Throws SystemError.
[[nodiscard]] Descriptor open_for_reading(const std::string& path);

/// Reads what is there, waiting for at least one byte; 0 is the end. `name` is for the SystemError.
std::size_t read_some(int descriptor, std::span<char> into, std::string_view name);

/// `name` is for the SystemError.
void write_all(int descriptor, std::string_view bytes, std::string_view name);

}  // namespace gridlock
