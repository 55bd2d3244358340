#include "pictures.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/format.hpp"
#include "base/text.hpp"
#include "console.hpp"

namespace gridlock::app {
namespace {

const std::initializer_list<std::string_view> picture_formats{"text", "json", "svg", "html"};

}  // namespace

Parameter picture_format_parameter() { return format_parameter(picture_formats); }

std::string_view picture_format(const Arguments& arguments) {
  for (const std::string_view format : picture_formats) {
    const bool suggested =
        lower_case(arguments.get("--output")).ends_with(formatted(".{}", format));
    if (suggested && !arguments.has("--format")) return format;
  }
  return format_from(arguments, picture_formats);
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
