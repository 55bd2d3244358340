// The arguments that the commands of the search engines share.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "engines/request/boards.hpp"
#include "engines/request/certificate_file.hpp"
#include "gridlock/search.hpp"

namespace gridlock::app {

/// `parameters`, then --board, --certificate, --time-limit, --memory, --threads and --format.
/// `board_help` says what the command takes as a board.
[[nodiscard]] std::vector<Parameter> with_engine_flags(std::vector<Parameter> parameters,
                                                       std::string_view board_help);

/// --board takes a size, a range, a file, `-`, or rows with `/` between them. Throws Error.
[[nodiscard]] Boards boards_from(const Arguments& arguments);

/// The limits, with no stop flag yet.
[[nodiscard]] SearchLimits limits_from(const Arguments& arguments);

/// What --certificate names. Throws InvalidArgument if writing it would destroy another file of
/// the call.
[[nodiscard]] std::string certificate_path(const Arguments& arguments, bool is_range);

/// Finishes the file, and says so if a limit left none.
void finish_certificate(CertificateFile& certificate, std::optional<Limit> limit);

}  // namespace gridlock::app
