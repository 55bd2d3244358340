#include "host/build/tools.hpp"

#include <map>
#include <mutex>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/system/system.hpp"

namespace gridlock::process {
namespace {

std::string behind_launcher(const std::string& path, const Launcher& launcher,
                            const std::atomic<bool>& stop) {
  if (launcher.arguments.empty()) return path;
  Words question{path};
  for (const std::string_view word : words_of(launcher.arguments))
    question.push_back(replaced(word, "~", " "));
  const Run answer =
      make_plain_runner({question, std::filesystem::current_path()}, stop)->run({"", tool_limits});
  const std::string real = formatted("{}{}", trimmed(answer.output), launcher.suffix);
  return answer.succeeded() ? find_program(real).value_or(path) : path;
}

}  // namespace

std::string locate_tool(const std::string& name, const Language& language,
                        const std::atomic<bool>& stop) {
  static std::mutex guard;
  static std::map<std::string, std::string> located;
  const std::lock_guard lock(guard);
  if (!located.contains(name)) {
    const std::optional<std::string> path = find_program(name);
    if (!path) {
      throw MissingTool(
          formatted("{} needs {}, which is not on PATH; on Debian or Ubuntu, install {}",
                    language.name, name, language.package));
    }
    located[name] = behind_launcher(*path, language.launcher, stop);
  }
  return located[name];
}

}  // namespace gridlock::process
