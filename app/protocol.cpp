#include "protocol.hpp"

#include <filesystem>
#include <utility>

#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "console.hpp"
#include "gridlock/error.hpp"
#include "stress/problem/checkers/replies.hpp"

namespace gridlock::app {

Parameter protocol_parameter() {
  return {"--protocol", "NAME", "Answer as another judge expects: testlib or kattis",
          Count::optional, "testlib kattis"};
}

std::vector<Parameter> with_testlib_flags(std::vector<Parameter> parameters) {
  parameters.push_back({"--testset", "NAME", "testlib: ignored", Count::optional, "", true});
  parameters.push_back({"--group", "NAME", "testlib: ignored", Count::optional, "", true});
  return parameters;
}

std::vector<Parameter> with_validator_flags(std::vector<Parameter> parameters) {
  const auto add = [&parameters](const char* name, const char* value, const char* help) {
    parameters.push_back({name, value, help, Count::optional, "", true});
  };
  add("--testOverviewLogFileName", "FILE", "testlib: write an empty overview to FILE");
  add("--testMarkupFileName", "FILE", "testlib: write the input to FILE, with no case marked");
  add("--testCase", "N", "testlib: ignored");
  add("--testCaseFileName", "FILE", "testlib: ignored");
  return with_testlib_flags(std::move(parameters));
}

void write_validator_logs(const Arguments& arguments, std::string_view input) {
  const auto write = [&arguments](std::string_view flag, std::string_view text) {
    const std::string name = arguments.get(flag);
    if (name == "stdout") return print(text);
    if (name == "stderr") return print_aside(text);
    if (!name.empty()) write_file(name, text);
  };
  write("--testOverviewLogFileName", "");
  if (!arguments.has("--testMarkupFileName")) return;
  write("--testMarkupFileName", "MU\xF3\x01" + replaced(replaced(input, "\\", "\\\\"), "!", "\\!"));
}

std::string file_to_validate(const Arguments& arguments) {
  std::string word = arguments.get("FILE", "-");
  std::error_code unknown;
  if (protocol_from(arguments) != Protocol::kattis || std::filesystem::exists(word, unknown))
    return word;
  const bool is_a_missing_file = !contains(word, "=") && contains_any(word, {"/", ".in", ".txt"});
  return is_a_missing_file ? word : "-";
}

Protocol protocol_from(const Arguments& arguments) {
  if (!arguments.has("--protocol")) return Protocol::own;
  const std::string name = lower_case(arguments.get("--protocol"));
  if (name == "testlib") return Protocol::testlib;
  if (name == "kattis") return Protocol::kattis;
  throw InvalidArgument(formatted(
      "--protocol: there is no protocol {}; the protocols are testlib, kattis", in_quotes(name)));
}

bool names_protocol(std::span<const std::string> words, const std::string& name) {
  std::string before;
  for (const std::string& word : words) {
    if (lower_case(word) == "--protocol=" + name ||
        (before == "--protocol" && lower_case(word) == name))
      return true;
    before = word;
  }
  return false;
}

int report_failure(std::span<const std::string> words, const std::string& message, int own_status) {
  if (names_protocol(words, "testlib")) {
    const TestlibReply reply = testlib_reply({Outcome::judge_failed, message});
    print_aside(reply.line);
    return reply.status;
  }
  remark(message);
  return own_status;
}

}  // namespace gridlock::app
