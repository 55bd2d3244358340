#include "engine_arguments.hpp"

#include <unistd.h>

#include <cerrno>
#include <utility>

#include "base/io/source.hpp"
#include "base/platform/atomic_file.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "console.hpp"
#include "engines/report/limit.hpp"
#include "engines/request/limits.hpp"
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

Boards boards_from(const Arguments& arguments) {
  const std::string given = arguments.get("--board");
  return parse_boards("--board", given, [&given]() -> std::optional<Source> {
    // Dots and slashes alone could only name a folder, never a drawing's file.
    if (given.find_first_not_of(".#/") == std::string::npos) return std::nullopt;
    if (given == "-" && ::isatty(STDIN_FILENO) != 0) remark("draw the board, then press Ctrl-D");
    if (given != "-" && ::access(given.c_str(), F_OK) != 0 && errno == ENOENT) {
      throw InvalidArgument(formatted(
          "--board: {} is not a size such as 4x5, a drawing of . and # such as ..#/..., or a file",
          in_quotes(given, 200)));
    }
    return open_source(given);
  });
}

SearchLimits limits_from(const Arguments& arguments) {
  const auto typed = [&arguments](std::string_view flag) {
    return TypedLimit{flag,
                      arguments.has(flag) ? std::optional(arguments.get(flag)) : std::nullopt};
  };
  return parse_limits({typed("--time-limit"), typed("--memory"), typed("--threads")});
}

std::string certificate_path(const Arguments& arguments, bool is_range) {
  if (is_range) throw InvalidArgument("--certificate takes one board, not a range");
  std::string path = arguments.get("--certificate");
  if (path == "-") throw InvalidArgument("--certificate needs a file's name");
  for (const std::string_view flag :
       {"--board", "--graph", "--checkpoint", "--merge", "--output"}) {
    for (const std::string& other : arguments.all(flag)) {
      if (!would_replace(path, other)) continue;
      throw InvalidArgument(formatted("--certificate and {} name the same file", flag));
    }
  }
  return path;
}

void finish_certificate(CertificateFile& certificate, std::optional<Limit> limit) {
  if (limit) remark(formatted("no certificate was written: {}", limit_name(*limit)));
  certificate.finish(limit);
}

}  // namespace gridlock::app
