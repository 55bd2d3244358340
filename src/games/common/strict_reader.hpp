// The reader of a validator: single spaces, LF, plain numbers, and a final newline.
// Every fault is an InputError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/text/errors.hpp"

namespace gridlock {

class StrictReader {
 public:
  StrictReader(std::string_view text, std::string name);

  /// A word made of `alphabet`, then the byte `ending`.
  std::string_view word(std::string_view what, std::string_view alphabet, char ending);
  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most, char ending);
  void end();

  /// Reports a fault that the caller found, at the last word read.
  [[noreturn]] void fail(std::string_view cause) const;

 private:
  [[noreturn]] void fail_expecting(std::string_view expected) const;

  std::string_view rest_;
  std::string name_;
  Place next_{1, 1};
  Place last_{1, 1};
};

}  // namespace gridlock
