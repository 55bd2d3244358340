// Errors of the code that handles text and files, which the installed API never throws.
#pragma once

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>

#include "gridlock/error.hpp"

namespace gridlock {

/// Where in a text something stands, counted from 1. A character of 0 means the whole line.
struct Place {
  std::int64_t line = 1;
  std::int64_t character = 0;
};

/// "input.txt: line 3, character 5".
[[nodiscard]] std::string describe_place(std::string_view source, Place place);

/// A text that cannot be read as what it should be.
class InputError : public Error {
 public:
  InputError(std::string_view source, Place place, std::string_view cause);

  [[nodiscard]] Place place() const { return place_; }

 private:
  Place place_;
};

/// A failed system call: "cannot open input.txt: No such file or directory".
class SystemError : public Error {
 public:
  explicit SystemError(std::string_view attempt, int code = errno);
};

}  // namespace gridlock
