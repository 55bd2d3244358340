// Pictures in the format and style that a call asks for.
#pragma once

#include <string>
#include <string_view>

#include "command.hpp"
#include "picture/picture.hpp"
#include "render/render.hpp"

namespace gridlock::app {

/// Unicode and colour if the text is going to a terminal, and plain ASCII otherwise.
[[nodiscard]] TextStyle text_style(const Arguments& arguments);

/// `format` is "text", "svg" or "html".
[[nodiscard]] std::string rendered(const Picture& picture, std::string_view format,
                                   const Arguments& arguments);

}  // namespace gridlock::app
