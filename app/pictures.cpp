#include "pictures.hpp"

#include <unistd.h>

#include <cstdlib>

#include "console.hpp"

namespace gridlock::app {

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
