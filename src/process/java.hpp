// The names that a Java source dictates.
#pragma once

#include <string>
#include <string_view>

namespace gridlock::process {

struct JavaNames {
  /// javac wants the file to be named after the public class.
  std::string file_stem = "Main";
  /// The class with the `main` method, with its package.
  std::string main_class = "Main";
};

[[nodiscard]] JavaNames java_names(std::string_view source);

}  // namespace gridlock::process
