#include "host/linux/sandbox.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <fstream>

#include "base/platform/descriptor.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "host/linux/spawn.hpp"

namespace gridlock::process {
namespace {

namespace fs = std::filesystem;

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

void add(Words& call, std::initializer_list<std::string> more) { call.insert(call.end(), more); }

void add_system(Words& call) {
  for (const char* const top : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"}) {
    if (fs::is_symlink(top)) {
      add(call, {"--symlink", fs::read_symlink(top), top});
    } else {
      add(call, {"--ro-bind-try", top, top});
    }
  }
  // Of /etc, only what the loader and the toolchains look for.
  add(call, {"--dir", "/etc"});
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    const std::string name = entry.path().filename();
    if (name == "alternatives" || name == "ld.so.cache" || name == "mono" ||
        name.starts_with("java")) {
      add(call, {"--ro-bind-try", entry.path(), entry.path()});
    }
  }
}

/// Bubblewrap has --size from 0.7 on, and stops at the first option that it does not know.
bool can_bound_folders(const std::string& bubblewrap) {
  const Descriptor nowhere(::open("/dev/null", O_RDWR | O_CLOEXEC));
  const std::array streams{nowhere.get(), nowhere.get(), nowhere.get()};
  int status = 0;
  ::waitpid(spawn({bubblewrap, "--size", "4096", "--tmpfs", "/tmp", "--version"}, {}, {}, streams),
            &status, 0);
  return status == 0;
}

std::string_view cure_for(std::string_view cause) {
  if (contains_any(cause, {"not on PATH", "Unknown option"}))
    return "It needs bubblewrap 0.5 or later (apt install bubblewrap)";
  const bool is_restricted =
      std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").get() == '1';
  if (is_restricted || contains_any(cause, {"uid map: Permission denied", "RTM_NEWADDR"})) {
    return "AppArmor keeps bubblewrap from using namespaces, as it does on Ubuntu 24.04. To allow "
           "it, put 'profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' after the line "
           "'abi <abi/4.0>,' in /etc/apparmor.d/bwrap, and run 'sudo systemctl reload apparmor'; "
           "or, for every program until the next boot, run 'sudo sysctl "
           "kernel.apparmor_restrict_unprivileged_userns=0'";
  }
  return "It needs bubblewrap and the right to make namespaces, which containers often withhold";
}

}  // namespace

SandboxUnavailable::SandboxUnavailable(std::string_view cause)
    : Error(formatted("the sandbox is not available: {}. {}. If you trust the code, audit takes "
                      "--no-sandbox, and stress can do without --sandbox",
                      cause, cure_for(cause))) {}

fs::path installation_of(const fs::path& tool) {
  const fs::path root = tool.parent_path().parent_path();
  const char* const home = std::getenv("HOME");
  std::error_code ignored;
  const fs::path private_folder =
      fs::weakly_canonical(home != nullptr ? home : "/", ignored) / ".local";
  const bool is_installation =
      tool.parent_path().filename() == "bin" && fs::is_directory(root / "lib", ignored);
  return is_installation && !is_within(private_folder, root) && !is_within(fs::current_path(), root)
             ? root
             : tool;
}

uid_t user_for_sandbox() {
  if (::geteuid() != 0) return 0;
  static std::atomic<uid_t> sandboxes = 0;
  return (uid_t{1} << 30) + static_cast<uid_t>(::getpid()) * 128 + sandboxes++ % 128;
}

Words sandboxed_gridlock(const Launch& launch, const Sandbox& sandbox, const Words& arguments) {
  const std::optional<std::string> bubblewrap = find_program("bwrap");
  if (!bubblewrap) throw SandboxUnavailable("bwrap is not on PATH");
  // As process 1 the supervisor cannot be signalled from inside, and its end is everyone's.
  Words call{*bubblewrap,     "--unshare-pid", "--as-pid-1",    "--unshare-net",
             "--unshare-ipc", "--unshare-uts", "--new-session", "--die-with-parent",
             "--hostname",    "sandbox",       "--cap-drop",    "ALL"};
  if (::geteuid() == 0) {
    add(call, {"--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"});
  } else {
    add(call, {"--unshare-user"});
  }
  add_system(call);
  add(call, {"--proc", "/proc", "--dev", "/dev"});
  static const bool is_bounded = can_bound_folders(*bubblewrap);
  for (const char* const scratch : scratch_folders) {
    add(call, {"--perms", "1777"});
    if (is_bounded) add(call, {"--size", std::to_string(launch.file_bytes)});
    add(call, {"--tmpfs", scratch});
  }
  for (const fs::path& path : sandbox.shared) {
    if (is_within(path, "/usr")) continue;
    // Made by name, the folders on the way are open to the user that root becomes.
    add(call, {"--dir", path.parent_path(), "--ro-bind", path, path});
  }
  if (!sandbox.program.empty()) {
    add(call, {sandbox.is_for_compiling ? "--bind" : "--ro-bind", sandbox.program,
               std::string(program_folder)});
  }
  add(call, {"--ro-bind", fs::read_symlink("/proc/self/exe"), "/gridlock", "--remount-ro", "/dev",
             "--remount-ro", "/", "--chdir",
             launch.folder.empty() ? scratch_folders.front() : launch.folder.native()});
  add(call, {"--setenv", "PATH", "/usr/local/bin:/usr/bin:/bin", "--setenv", "HOME", "/tmp",
             "--setenv", "LANG", "C.UTF-8", "/gridlock"});
  call.insert(call.end(), arguments.begin(), arguments.end());
  return call;
}

}  // namespace gridlock::process
