// The flags of `grundy`, and what they ask of each board or graph.
#pragma once

#include <vector>

#include "command.hpp"
#include "engines/report/grundy.hpp"
#include "grundy_subjects.hpp"

namespace gridlock::app {

[[nodiscard]] std::vector<Parameter> grundy_parameters();

/// All that the flags ask, but for the board or graph. Throws InvalidArgument.
[[nodiscard]] GrundyQuestion question_from(const Arguments& arguments);

/// Throws InvalidArgument if the format cannot show these subjects.
[[nodiscard]] GrundyFormat grundy_format_from(const Arguments& arguments,
                                              const GrundySubjects& subjects);

}  // namespace gridlock::app
