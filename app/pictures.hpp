// Pictures in the format and style that a call asks for.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "command.hpp"
#include "draw/picture/picture.hpp"
#include "draw/render/render.hpp"

namespace gridlock::app {

using Formats = std::initializer_list<std::string_view>;
inline const Formats picture_formats{"text", "json", "svg", "html"};

/// `--format`, for a command that draws.
[[nodiscard]] Parameter picture_format_parameter(Formats formats = picture_formats);

/// `--format`, or else the one that the name of the output file suggests.
[[nodiscard]] std::string_view picture_format(const Arguments& arguments,
                                              Formats formats = picture_formats);

/// Unicode and colour if the text is going to a terminal, and plain ASCII otherwise.
[[nodiscard]] TextStyle text_style(const Arguments& arguments);

/// `format` is "text", "svg" or "html".
[[nodiscard]] std::string rendered(const Picture& picture, std::string_view format,
                                   const Arguments& arguments);

}  // namespace gridlock::app
