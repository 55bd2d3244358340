#include "host/build/tools.hpp"

#include <map>
#include <mutex>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/system/system.hpp"

namespace gridlock::process {
namespace {

/// Version managers put a launcher on PATH, which is slow and needs the user's files. Asks it for
/// the real tool.
std::string behind_launcher(const std::string& name, const std::string& path,
                            const std::atomic<bool>& stop) {
  if (!is_one_of(name, "python3 pypy3 rustc")) return path;
  const bool is_rust = name == "rustc";
  const Words question = is_rust ? Words{path, "--print", "sysroot"}
                                 : Words{path, "-c", "import sys; print(sys.executable)"};
  const Run answer =
      make_plain_runner({question, std::filesystem::current_path()}, stop)->run({"", tool_limits});
  const std::string real = std::string(trimmed(answer.output)) + (is_rust ? "/bin/rustc" : "");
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
    located[name] = behind_launcher(name, *path, stop);
  }
  return located[name];
}

}  // namespace gridlock::process
