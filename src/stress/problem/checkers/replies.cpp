#include "stress/problem/checkers/replies.hpp"

#include "base/text/format.hpp"
#include "base/text/text.hpp"

namespace gridlock {

TestlibReply testlib_reply(const Verdict& verdict) {
  const auto reply = [&verdict](int status, std::string_view prefix, std::string_view outcome) {
    return TestlibReply{
        status, formatted("{} {}\n", prefix, verdict.message),
        formatted(R"(<?xml version="1.0" encoding="UTF-8"?><result outcome="{}">{}</result>)",
                  outcome, xml_escaped(verdict.message))};
  };
  switch (verdict.outcome) {
    case Outcome::accepted:
      return reply(0, "ok", "accepted");
    case Outcome::wrong_answer:
      return reply(testlib_wrong_answer, "wrong answer", "wrong-answer");
    case Outcome::wrong_format:
      return reply(testlib_wrong_format, "wrong output format", "presentation-error");
    default:
      return reply(testlib_failure, "FAIL", "fail");
  }
}

}  // namespace gridlock
