#include "collections/audit/twins.hpp"

#include <algorithm>
#include <utility>

#include "base/json/json.hpp"
#include "base/text/text.hpp"

namespace gridlock::judge {
namespace {

/// A stored result may have been edited.
template <typename Number>
Number number_in(const Json& object, const char* name) {
  return object.contains(name) && object[name].is_number() ? object[name].get<Number>() : 0;
}

}  // namespace

Json conditions_of(const StressOptions& options, bool sandboxed) {
  return {{"time_limit", options.limits.seconds},
          {"memory_limit", options.limits.bytes},
          {"max_size", options.max_size},
          {"sandbox", sandboxed}};
}

bool is_as_good(const Json& stored, const StressOptions& options, bool sandboxed) {
  if (stored.value("conditions", Json()) != conditions_of(options, sandboxed)) return false;
  if (stored["verdict"] != "AC") return true;
  if (number_in<std::uint64_t>(stored, "seed") != options.seed) return false;
  return options.tests ? number_in<std::uint64_t>(stored, "tests") >= *options.tests
                       : number_in<double>(stored, "seconds") >= options.budget.count();
}

Json copy_for(const Entry& entry, Json twin) {
  const auto line = static_cast<std::int64_t>(entry.code.line_in_page);
  if (line > 0 && is_one_of(twin["verdict"].get<std::string>(), "CE RE PE")) return {};
  // The same code may stand at another place in its file.
  if (twin.contains("diagnosis") && number_in<std::int64_t>(twin["diagnosis"], "line") > 0) {
    twin["diagnosis"]["line"] = number_in<std::int64_t>(twin["diagnosis"], "line") -
                                std::max<std::int64_t>(number_in<std::int64_t>(twin, "line"), 1) +
                                std::max<std::int64_t>(line, 1);
  }
  twin.erase("line");
  if (line > 0) twin["line"] = line;
  twin["same_as"] = std::exchange(twin["id"], parse_shallow_json(entry.id));
  return twin;
}

}  // namespace gridlock::judge
