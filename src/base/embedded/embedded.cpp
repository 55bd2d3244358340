#include "embedded/embedded.hpp"

#include "gridlock/error.hpp"
#include "text/format.hpp"

namespace gridlock {

std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw Error(formatted("{} was not built in, which is a fault in gridlock", path));
}

}  // namespace gridlock
