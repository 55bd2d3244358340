// JSON with its fields in the order written. The header is slow to compile: include it sparingly.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "gridlock/grid.hpp"

namespace gridlock {

using Json = nlohmann::ordered_json;

inline void to_json(Json& json, Cell cell) { json = Json::array({cell.row, cell.column}); }

/// One line, with its line end. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json_line(const Json& json);

}  // namespace gridlock
