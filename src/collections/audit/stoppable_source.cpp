#include "collections/audit/stoppable_source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <memory>
#include <utility>

#include "base/platform/descriptor.hpp"
#include "base/text/errors.hpp"
#include "stress/program/program.hpp"

namespace gridlock::judge {

Source open_stoppable_source(const std::string& path, std::function<bool()> must_stop) {
  constexpr int milliseconds_between_looks = 50;
  const std::string name = path == "-" ? "standard input" : path;
  // Without O_NONBLOCK, opening a named pipe would wait for its writer.
  const auto file = std::make_shared<Descriptor>(
      path == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                  : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file->is_open()) throw SystemError("open " + name);
  return {name, [file, name, must_stop = std::move(must_stop)](std::span<char> into) {
            pollfd waiting{file->get(), POLLIN, 0};
            do {
              if (must_stop()) throw Interrupted();
            } while (::poll(&waiting, 1, milliseconds_between_looks) <= 0);
            return read_some(file->get(), into, name);
          }};
}

}  // namespace gridlock::judge
