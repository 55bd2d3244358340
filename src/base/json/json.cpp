#include "base/json/json.hpp"

#include <algorithm>

namespace gridlock {
namespace {

struct Outline {
  int depth = 0;
  std::size_t keys = 0;
};

Outline outline_of(std::string_view json) {
  Outline outline;
  int depth = 0;
  bool is_in_string = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char next = json[at];
    if (next == '\\') ++at;
    if (next == '"') is_in_string = !is_in_string;
    if (is_in_string) continue;
    if (next == '[' || next == '{') outline.depth = std::max(outline.depth, ++depth);
    if (next == ']' || next == '}') --depth;
    if (next == ':') ++outline.keys;
  }
  return outline;
}

}  // namespace

Json parse_shallow_json(std::string_view text) {
  constexpr int deepest = 65;
  constexpr std::size_t most_keys_in_order = 1000;
  const Outline outline = outline_of(text);
  if (outline.depth > deepest) return Json::value_t::discarded;
  if (outline.keys <= most_keys_in_order) return Json::parse(text, nullptr, false);
  // To keep their order, each key is compared with all before it.
  return nlohmann::json::parse(text, nullptr, false);
}

std::string json_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace gridlock
