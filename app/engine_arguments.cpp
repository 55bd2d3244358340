#include "engine_arguments.hpp"

#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/io/source.hpp"
#include "base/platform/machine.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "console.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {

std::vector<Parameter> with_engine_flags(std::vector<Parameter> parameters,
                                         std::string_view board_help) {
  parameters.insert(
      parameters.end(),
      {{"--board", "BOARD", std::string(board_help), Count::required},
       {"--certificate", "FILE", "Write a proof for 'gridlock verify' to FILE"},
       {"--time-limit", "TIME", "Give up on a board after TIME, such as 30s or 2h"},
       {"--memory", "SIZE", "Memory to stay within, such as 512M (default: half the machine's)"},
       {"--threads", "N", "Threads to search with (default: one for each core)"},
       format_parameter({"text", "json"})});
  return parameters;
}

Drawing Boards::drawing(std::size_t index) const {
  return drawn ? *drawn : filled_drawing(sizes.at(index));
}

Boards boards_from(const Arguments& arguments) {
  const std::string given = arguments.get("--board");
  if (looks_like_sizes(given)) {
    return {parse_sizes("--board", given), std::nullopt, given.find("..") != std::string::npos};
  }
  if (given == "-" && ::isatty(STDIN_FILENO) != 0) remark("draw the board, then press Ctrl-D");
  // Dots and slashes alone could only name a folder, never a drawing's file.
  const bool is_inline = given.find_first_not_of(".#/") == std::string::npos;
  if (!is_inline && given != "-" && ::access(given.c_str(), F_OK) != 0 && errno == ENOENT) {
    throw InvalidArgument(formatted(
        "--board: {} is not a size such as 4x5, a drawing of . and # such as ..#/..., or a file",
        in_quotes(given, 200)));
  }
  Drawing drawing = is_inline ? parse_drawing("--board", given) : read_drawing(open_source(given));
  const Size size = drawing.size();
  return {{size}, std::move(drawing)};
}

SearchLimits limits_from(const Arguments& arguments) {
  SearchLimits limits;
  if (arguments.has("--time-limit")) {
    limits.time = parse_time("--time-limit", arguments.get("--time-limit"));
  }
  limits.memory = arguments.has("--memory") ? parse_memory("--memory", arguments.get("--memory"))
                                            : usable_memory() / 2;
  if (arguments.has("--threads")) {
    limits.threads =
        static_cast<unsigned>(parse_count("--threads", arguments.get("--threads"), 1, 1024));
  }
  return limits;
}

}  // namespace gridlock::app
