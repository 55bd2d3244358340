// When the result of one program may stand for another with the same digest.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "collections/audit/batch.hpp"
#include "stress/search/stress.hpp"

namespace gridlock::judge {

/// The `conditions` of a result: what beside the digest can change a verdict.
[[nodiscard]] nlohmann::ordered_json conditions_of(const StressOptions& options, bool sandboxed);

/// Whether a result that an earlier run stored is as good as one made with these options.
[[nodiscard]] bool is_as_good(const nlohmann::ordered_json& stored, const StressOptions& options,
                              bool sandboxed);

/// The twin's result as the entry's own. Null if it is a failure that might come from misreading
/// the entry's write-up.
[[nodiscard]] nlohmann::ordered_json copy_for(const Entry& entry, nlohmann::ordered_json twin);

}  // namespace gridlock::judge
