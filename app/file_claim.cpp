#include "file_claim.hpp"

#include <fcntl.h>

#include <filesystem>

#include "base/numeric/sha256.hpp"
#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {

Descriptor claim_file(const std::string& path) {
  // A lock on the file would go with each replacement, so a byte of its folder stands for it.
  const std::filesystem::path file = resolved_path(path);
  Descriptor folder(::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  struct flock byte{};
  byte.l_start = std::stoll(sha256(file.filename().native()).substr(0, 15), nullptr, 16);
  byte.l_len = 1;
  // A folder takes only shared locks, but can be asked whether an exclusive one would be granted.
  byte.l_type = F_RDLCK;
  if (::fcntl(folder.get(), F_OFD_SETLK, &byte) != 0) return folder;
  byte.l_type = F_WRLCK;
  if (::fcntl(folder.get(), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK) {
    throw Error(formatted("another run is using {}; wait for it, or give each its own file",
                          printable(path)));
  }
  return folder;
}

}  // namespace gridlock::app
