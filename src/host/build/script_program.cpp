#include "host/build/script_program.hpp"

#include <utility>

namespace gridlock::process {
namespace {

constexpr std::uint64_t largest_script_file = std::uint64_t{1} << 30;

/// An input validator may count on its own files in its working folder, beside those of the test.
constexpr std::string_view run_among_own_files =
    R"(ln -sn "$0"/* . 2>/dev/null; exec "$0"/run "$@")";

}  // namespace

ScriptProgram::ScriptProgram(const std::filesystem::path& folder, const Hosting& hosting)
    : stop_(hosting.stop) {
  const std::filesystem::path seen_as = hosting.sandboxed ? program_folder : folder;
  Launch& launch = launches_.fresh;
  launch.file_bytes = largest_script_file;
  if (hosting.sandboxed) launch.sandbox = Sandbox{{}, folder};

  if (std::filesystem::exists(folder / "build")) {
    Launch builder = launch;
    // The shell also takes a script that has no #! line.
    builder.words = {"/bin/sh", "-c", "./build"};
    builder.folder = seen_as;
    if (builder.sandbox) builder.sandbox->is_for_compiling = true;
    const Run run = make_plain_runner(std::move(builder), stop_)->run({"", tool_limits});
    if (!run.succeeded())
      throw JudgeFailure("its build script failed: " + verdict_on_ending(run, tool_limits).message);
  }
  if (!std::filesystem::exists(std::filesystem::symlink_status(folder / "run")))
    throw JudgeFailure("its build script made no file named run");
  launch.words = {"/bin/sh", "-c", std::string(run_among_own_files), seen_as};
  launch.stack_bytes = hosting.memory_bytes;
}

std::unique_ptr<Runner> ScriptProgram::make_runner() const {
  return make_careful_runner(launches_, nullptr, stop_);
}

}  // namespace gridlock::process
