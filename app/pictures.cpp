#include "pictures.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "console.hpp"
#include "gridlock/error.hpp"

namespace gridlock::app {

Parameter picture_format_parameter(Formats formats) {
  Parameter parameter = format_parameter(formats);
  parameter.help =
      formatted("{} (default: by the ending of -o, or else text)", joined(formats, ", "));
  return parameter;
}

std::string_view picture_format(const Arguments& arguments, Formats formats) {
  if (arguments.has("--format")) return format_from(arguments, formats);
  const std::string ending =
      lower_case(std::filesystem::path(arguments.get("--output")).extension().native());
  if (ending == ".htm") return "html";
  for (const std::string_view format : formats) {
    if (ending == formatted(".{}", format)) return format;
  }
  if (is_one_of(ending, ".png .jpg .jpeg .gif .webp .pdf .svg")) {
    const bool has_svg = std::ranges::count(formats, "svg") > 0;
    throw InvalidArgument(
        formatted("-o: gridlock does not write {} files; write an {} file and convert it", ending,
                  has_svg ? ".svg" : ".html"));
  }
  return "text";
}

TextStyle text_style(const Arguments& arguments) {
  const bool on_terminal = arguments.get("--output", "-") == "-" && is_terminal(STDOUT_FILENO);
  const char* const no_colour = std::getenv("NO_COLOR");
  return {on_terminal, on_terminal && (no_colour == nullptr || *no_colour == 0)};
}

std::string rendered(const Picture& picture, std::string_view format, const Arguments& arguments) {
  if (format == "svg") return render_svg(picture);
  if (format == "html") return render_html(picture);
  return render_text(picture, text_style(arguments));
}

}  // namespace gridlock::app
