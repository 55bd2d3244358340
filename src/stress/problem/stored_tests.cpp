#include "stress/problem/stored_tests.hpp"

#include <utility>

#include "base/io/source.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// As UTF-8 with LF line ends, and one at its end.
std::string read_test_file(const std::string& name, const Host& host) {
  const std::string bytes = host.read(name);
  std::string text = read_whole(as_utf8(memory_source(bytes, name)), 2 * bytes.size());
  if (contains(text, "\r")) text = replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::string tidied(std::string_view text) {
  std::string plain = replaced(text, "\u00A0", " ");
  const std::size_t first = plain.find_first_not_of(" \t\n");
  if (first != std::string::npos) plain.erase(0, plain.rfind('\n', first) + 1);
  return plain;
}

bool differ_only_in_spacing(std::string_view left, std::string_view right) {
  const auto tokens_by_line = [](std::string_view text) {
    std::vector<std::vector<std::string_view>> lines;
    for (const std::string_view line : lines_of(text)) {
      if (!trimmed(line).empty()) lines.push_back(words_of(line));
    }
    return lines;
  };
  return tokens_by_line(left) == tokens_by_line(right);
}

Test stored_test(const StoredTest& files, std::string input, const InputSource& format) {
  Measure measure = format.measure(input, files.input);
  return {std::move(input), std::move(measure), printable(files.input),
          std::make_shared<const TestSettings>(files.settings)};
}

void attach_answer(Test& test, std::string text) {
  test.answer =
      std::make_shared<const Answer>(Answer{std::move(text), "the answer to " + test.origin});
}

}  // namespace

Test read_exact_test(const StoredTest& files, const InputSource& format, const Host& host) {
  Test test = stored_test(files, read_test_file(files.input, host), format);
  if (!files.answer.empty()) attach_answer(test, read_test_file(files.answer, host));
  return test;
}

Test read_pasted_sample(const StoredTest& files, const InputSource& format, const Host& host,
                        const Remarks& warn) {
  Test test = stored_test(files, tidied(read_test_file(files.input, host)), format);
  if (std::string described = format.laid_out(test.input);
      differ_only_in_spacing(test.input, described))
    test.input = std::move(described);
  if (files.answer.empty()) return test;
  // An empty file beside a user's sample is more likely unfinished than a right answer.
  if (std::string answer = tidied(read_test_file(files.answer, host)); trimmed(answer).empty()) {
    warn(printable(files.answer) + " is empty, so it is not taken as an answer");
  } else {
    attach_answer(test, std::move(answer));
  }
  return test;
}

}  // namespace gridlock::judge
