// A Picture or a Document as terminal text, as SVG, or as one self-contained HTML page.
#pragma once

#include <string>

#include "draw/picture/document.hpp"
#include "draw/picture/picture.hpp"

namespace gridlock {

struct TextStyle {
  bool unicode = false;
  bool colour = false;
};

[[nodiscard]] std::string render_text(const Picture& picture, TextStyle style = {});
[[nodiscard]] std::string render_svg(const Picture& picture);
[[nodiscard]] std::string render_html(const Picture& picture);

[[nodiscard]] std::string render_text(const Document& document, TextStyle style = {});
[[nodiscard]] std::string render_html(const Document& document);

}  // namespace gridlock
