#include "base/io/embedded.hpp"

#include "base/text/format.hpp"
#include "gridlock/error.hpp"

namespace gridlock {

std::string_view embedded_file(EmbeddedFiles files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.text;
  }
  throw Error(formatted("{} was not built in, which is a fault in gridlock", path));
}

}  // namespace gridlock
