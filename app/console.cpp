#include "console.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <optional>

#include "base/platform/atomic_file.hpp"
#include "base/platform/descriptor.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void print_aside(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void remark(const std::string& message) { print_aside("gridlock: " + message + '\n'); }

bool is_terminal(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Parameter format_parameter(std::initializer_list<std::string_view> choices) {
  return {"--format", "FORMAT",
          formatted("{} (default: {})", joined(choices, ", "), *choices.begin()), Count::optional,
          joined(choices, " ")};
}

std::string_view format_from(const Arguments& arguments,
                             std::initializer_list<std::string_view> choices) {
  const std::string given = lower_case(arguments.get("--format", *choices.begin()));
  for (const std::string_view choice : choices) {
    if (given == choice) return choice;
  }
  throw InvalidArgument(formatted("--format: there is no format {}; the formats are {}",
                                  in_quotes(given), joined(choices, ", ")));
}

Parameter output_parameter() {
  return {"-o,--output", "FILE", "Write to FILE, whole or not at all"};
}

void with_output(const Arguments& arguments, const std::function<void(Output&)>& produce) {
  std::optional<AtomicFile> file;
  if (const std::string path = arguments.get("--output", "-"); path != "-") file.emplace(path);
  Output output([&file](std::string_view text) { file ? file->write(text) : print(text); });
  produce(output);
  output.flush();
  if (file) file->commit();
}

}  // namespace gridlock::app
