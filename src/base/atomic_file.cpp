#include "base/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>
#include <utility>

#include "base/errors.hpp"
#include "base/format.hpp"

namespace gridlock {

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
  struct stat old{};
  const bool exists = ::stat(path_.c_str(), &old) == 0;
  // Standard output may lead to a log that the shell opened for adding to, not for replacing.
  const bool is_stream = path_.starts_with("/dev/std") || path_.starts_with("/dev/fd/");
  if (exists && (is_stream || !S_ISREG(old.st_mode))) {
    file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (!file_.is_open()) throw SystemError("write to " + path_);
    return;
  }
  if (exists) {
    // Renaming would get round a file's being read-only, and would replace a link to it.
    if (::access(path_.c_str(), W_OK) != 0) throw SystemError("write to " + path_);
    std::error_code failure;
    target_ = std::filesystem::canonical(target_, failure);
    if (failure) throw SystemError("write to " + path_, failure.value());
  }
  for (int attempt = 0; !file_.is_open(); ++attempt) {
    temporary_ = target_.parent_path() / formatted(".gridlock-{}-{}.part", ::getpid(), attempt);
    const int number = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (number < 0 && errno != EEXIST) throw SystemError("write to " + path_);
    file_ = Descriptor(number);
  }
  if (exists) ::fchmod(file_.get(), old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::string_view bytes) { write_all(file_.get(), bytes, path_); }

void AtomicFile::commit() {
  if (temporary_.empty()) return;
  if (::fsync(file_.get()) != 0 || std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw SystemError("write to " + path_);
  }
  temporary_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void make_folders(const std::filesystem::path& folder) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) throw SystemError("make the folder " + folder.native(), failure.value());
}

}  // namespace gridlock
