#include "base/platform/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <mutex>
#include <string>
#include <system_error>

#include "base/text/errors.hpp"

namespace gridlock {
namespace {

constexpr std::string_view scratch_pattern = "gridlock-scratch-XXXXXX";

std::filesystem::path usual_parent() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != 0 ? chosen : "/tmp";
}

std::filesystem::path make_unique_folder(const std::filesystem::path& parent,
                                         std::string_view pattern) {
  std::string path = std::filesystem::absolute(parent) / pattern;
  if (::mkdtemp(path.data()) == nullptr) throw SystemError("make a folder in " + parent.native());
  return path;
}

Descriptor open_to_lock(const std::filesystem::path& folder) {
  return Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

void sweep_abandoned(const std::filesystem::path& parent) {
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(parent, failure), end; entry != end;
       entry.increment(failure)) {
    const std::string name = entry->path().filename();
    if (name.size() != scratch_pattern.size() ||
        !name.starts_with(scratch_pattern.substr(0, scratch_pattern.find('X')))) {
      continue;
    }
    const Descriptor folder = open_to_lock(entry->path());
    struct stat status{};
    if (folder.is_open() && ::fstat(folder.get(), &status) == 0 && status.st_uid == ::geteuid() &&
        (status.st_mode & 0777) == 0700 && ::flock(folder.get(), LOCK_EX | LOCK_NB) == 0) {
      std::filesystem::remove_all(entry->path(), failure);
    }
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder(const std::filesystem::path& parent)
    : path_(make_unique_folder(parent, "gridlock-XXXXXX")) {}

TemporaryFolder::TemporaryFolder() {
  static std::once_flag swept;
  std::call_once(swept, sweep_abandoned, usual_parent());
  // Another run may sweep the new folder before it is locked.
  do {
    path_ = make_unique_folder(usual_parent(), scratch_pattern);
    lock_ = open_to_lock(path_);
    ::flock(lock_.get(), LOCK_SH);
  } while (!std::filesystem::exists(path_));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace gridlock
