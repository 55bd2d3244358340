// Strict reading of standard input: single spaces, LF, a final newline, and plain numbers.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

class StrictInput {
 public:
  static constexpr int valid = 42;
  static constexpr int invalid = 43;

  /// One or more characters of `alphabet`, and then `ending`.
  std::string word(const std::string& what, const std::string& alphabet, char ending) {
    line_ = next_line_;
    std::string text;
    int byte = std::getchar();
    for (; byte != EOF && alphabet.find(static_cast<char>(byte)) != std::string::npos;
         byte = std::getchar()) {
      text += static_cast<char>(byte);
    }
    require(!text.empty(), "expected " + what);
    require(byte == ending, ending == ' ' ? "expected one space" : "expected a line end (LF)");
    if (ending == '\n') ++next_line_;
    return text;
  }

  int number(const std::string& what, int least, int most, char ending) {
    const std::string digits = word(what, "0123456789", ending);
    if (digits.size() > 1 && digits[0] == '0') fail(what + " has a leading zero");
    // A number too long for the type comes back as the largest, which is out of range too.
    const long long value = std::strtoll(digits.c_str(), nullptr, 10);
    if (value < least || value > most) {
      fail(what + " must be from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return static_cast<int>(value);
  }

  void require(bool holds, const std::string& otherwise) const {
    if (!holds) fail(otherwise);
  }

  /// The exit status.
  int end() {
    line_ = next_line_;
    require(std::getchar() == EOF, "expected the end of the input");
    return valid;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    std::fprintf(stderr, "line %d: %s\n", line_, cause.c_str());
    std::exit(invalid);
  }

  int line_ = 1;
  int next_line_ = 1;
};
