// What the page can ask of the core. web/src/core/protocol.ts gives each request and answer its
// type. Each function throws Error with the command's own message.
#pragma once

#include <string>

#include "base/json/json.hpp"
#include "draw/picture/picture.hpp"

namespace gridlock::web {

[[nodiscard]] Json list_defaults(const Json& request);
[[nodiscard]] Json play(const Json& request);
[[nodiscard]] Json play_impartial(const Json& request);
[[nodiscard]] Json explain(const Json& request);
[[nodiscard]] Json draw_svg(const Json& request);
[[nodiscard]] Json value_moves(const Json& request);
[[nodiscard]] Json list_pieces(const Json& request);
[[nodiscard]] Json advise_tray(const Json& request);

/// Tells the page how a long request is going. `so_far` is null, or an answer that is true as far
/// as it goes.
void report_progress(const std::string& text, const Json& so_far = {});

[[nodiscard]] Json picture_json(const Picture& picture);

[[nodiscard]] inline std::string text_at(const Json& request, const char* key) {
  return request.at(key).get<std::string>();
}

}  // namespace gridlock::web
