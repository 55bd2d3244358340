// A judgement as JSON. docs/stress.md lists the fields.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "stress/search/stress.hpp"

namespace gridlock::judge {

/// Adds the fields of `gridlock stress --format json` to the object.
void add_report_fields(nlohmann::ordered_json& object, const Judgement& judgement,
                       const Problem& problem, const StressOptions& options);

}  // namespace gridlock::judge
