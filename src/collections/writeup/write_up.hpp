// Finds the one program in an editorial: Markdown with fenced code, or a web page saved as text.
#pragma once

#include <string_view>

#include "gridlock/error.hpp"
#include "host/build/built_program.hpp"

namespace gridlock::judge {

/// A file holds no program that can be judged, or it is not clear which one is meant.
class NoProgram : public Error {
 public:
  using Error::Error;
};

/// Throws NoProgram rather than guess.
[[nodiscard]] process::Code program_in_write_up(std::string_view text);

}  // namespace gridlock::judge
