#include "console.hpp"

#include <unistd.h>

#include <cstdio>
#include <optional>

#include "base/atomic_file.hpp"
#include "base/descriptor.hpp"

namespace gridlock::app {

void print(std::string_view text) { write_all(STDOUT_FILENO, text, "standard output"); }

void print_aside(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void remark(const std::string& message) { print_aside("gridlock: " + message + '\n'); }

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
