#include "base/platform/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>
#include <utility>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"

namespace gridlock {
namespace {

/// Where the links at `path` lead, whether or not a file is there yet.
std::filesystem::path without_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code not_a_link;
  for (int links = 0; links < most_links; ++links) {
    const std::filesystem::path next = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

std::string path_through_proc(const Descriptor& file) {
  return formatted("/proc/self/fd/{}", file.get());
}

/// A file with no name leaves nothing behind, however the program ends. Not every system has them.
Descriptor open_nameless_in(const std::filesystem::path& folder) {
  Descriptor file(
      ::open(folder.empty() ? "." : folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666));
  const bool can_be_named = file.is_open() && ::access(path_through_proc(file).c_str(), F_OK) == 0;
  return can_be_named ? std::move(file) : Descriptor();
}

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  if (path_.empty()) throw InvalidArgument("the name of the file to write is empty");
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  // Standard output may lead to a log that the shell opened for adding to, not for replacing.
  const bool is_stream =
      path_.starts_with("/dev/std") || path_.starts_with("/dev/fd/") || path_.starts_with("/proc/");
  if (exists && (is_stream || !S_ISREG(old.st_mode))) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!file_.is_open()) throw SystemError("write to " + path_);
    return;
  }
  // Renaming would get round a file's being read-only, and would replace a link to it.
  if (exists ? ::access(path_.c_str(), W_OK) != 0 : errno != ENOENT)
    throw SystemError("write to " + path_);
  target_ = without_links(path_);
  file_ = open_nameless_in(target_.parent_path());
  if (!file_.is_open()) {
    name_draft([this](const char* name) {
      const int number = ::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (number >= 0) file_ = Descriptor(number);
      return number >= 0;
    });
  }
  if (exists) ::fchmod(file_.get(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) { write_all(file_.get(), bytes, path_); }

void AtomicFile::commit() {
  if (target_.empty()) return;
  if (::fsync(file_.get()) != 0) throw SystemError("write to " + path_);
  if (temporary_.empty()) {
    name_draft([nameless = path_through_proc(file_)](const char* name) {
      return ::linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) throw SystemError("write to " + path_);
  temporary_.clear();
}

void AtomicFile::name_draft(const std::function<bool(const char*)>& create) {
  for (int attempt = 0; temporary_.empty(); ++attempt) {
    const std::string name =
        target_.parent_path() / formatted(".gridlock-{}-{}.part", ::getpid(), attempt);
    if (create(name.c_str())) {
      temporary_ = name;
    } else if (errno != EEXIST) {
      throw SystemError("write to " + path_);
    }
  }
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

std::filesystem::path resolved_path(const std::string& path) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(without_links(path), ignored), ignored);
}

bool would_replace(const std::string& path, const std::string& other) {
  std::error_code ignored;
  return !path.empty() && !std::filesystem::is_other(path, ignored) &&
         resolved_path(path) == resolved_path(other);
}

void make_folders(const std::filesystem::path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw SystemError("make the folder " + folder.native(), failure.value());
}

}  // namespace gridlock
