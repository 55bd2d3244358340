// The exit statuses and messages that other judges expect of a checker or a validator.
#pragma once

#include <string>

#include "stress/program/verdict.hpp"

namespace gridlock {

inline constexpr int testlib_wrong_answer = 1;
inline constexpr int testlib_wrong_format = 2;
inline constexpr int testlib_failure = 3;
/// More output than was asked for.
inline constexpr int testlib_dirt = 4;
inline constexpr int testlib_points = 7;
inline constexpr int testlib_unexpected_end = 8;
inline constexpr int kattis_accepted = 42;
inline constexpr int kattis_rejected = 43;

struct TestlibReply {
  int status = 0;
  /// For standard error.
  std::string line;
  /// For the report file, under `-appes`.
  std::string xml;
};

[[nodiscard]] TestlibReply testlib_reply(const Verdict& verdict);

}  // namespace gridlock
