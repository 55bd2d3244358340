// JSON with its fields in the order written. The header is slow to compile: include it sparingly.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "gridlock/grid.hpp"

namespace gridlock {

using Json = nlohmann::ordered_json;

inline void to_json(Json& json, Cell cell) { json = Json::array({cell.row, cell.column}); }

/// A discarded value if the text is not JSON, or is nested so deeply that copying it would
/// overflow the stack. Past 1,000 keys in all, they are sorted.
[[nodiscard]] Json parse_shallow_json(std::string_view text);

/// One line, with its line end. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& json);

}  // namespace gridlock
