#include "base/platform/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>

#include "base/text/errors.hpp"
#include "base/text/format.hpp"

namespace gridlock {
namespace {

/// After a failed call: waits if the descriptor was handed to us non-blocking, or throws.
void prepare_retry(int descriptor, short event, std::string_view verb, std::string_view name) {
  const int code = errno;
  if (code == EAGAIN) {
    pollfd waiting{descriptor, event, 0};
    ::poll(&waiting, 1, -1);
  } else if (code != EINTR) {
    throw SystemError(formatted("{} {}", verb, name), code);
  }
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

Descriptor open_for_reading(const std::string& path) {
  Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file.is_open()) throw SystemError("open " + path);
  return file;
}

std::size_t read_some(int descriptor, std::span<char> into, std::string_view name) {
  while (true) {
    const ssize_t count = ::read(descriptor, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    prepare_retry(descriptor, POLLIN, "read", name);
  }
}

void write_all(int descriptor, std::string_view bytes, std::string_view name) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else {
      prepare_retry(descriptor, POLLOUT, "write to", name);
    }
  }
}

}  // namespace gridlock
