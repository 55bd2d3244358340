// A judgement in words, as JSON, and as files.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "draw/picture/document.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

/// The cause comes first. `source` is the text of the file that a diagnosis counts its line in.
[[nodiscard]] Document report_on(const Judgement& judgement, const Problem& problem,
                                 const StressOptions& options, std::string_view source = {});

/// Adds the fields of `gridlock stress --format json` to the object.
void add_report_fields(nlohmann::ordered_json& object, const Judgement& judgement,
                       const Problem& problem, const StressOptions& options);

/// Writes input.txt, output.txt and expected.txt. Throws Error.
void save_failure(const Failure& failure, const Problem& problem,
                  const std::filesystem::path& folder);

}  // namespace gridlock::judge
