#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/render/layout.hpp"
#include "draw/render/render.hpp"
#include "draw/render/svg_grid.hpp"

namespace gridlock {
namespace {

using render::Drawing;

constexpr int page_margin = 20;
constexpr int frame_gap = 24;
constexpr int usual_width = 820;
constexpr int least_frame_width = 160;

struct Font {
  int size;
  bool bold = false;

  /// SVG cannot measure text, so this is a generous guess.
  [[nodiscard]] int width_for(std::size_t characters) const {
    return static_cast<int>(characters) * size * (bold ? 64 : 56) / 100;
  }
};
constexpr Font page_title_font{18, true};
constexpr Font frame_title_font{13, true};
constexpr Font body_font{13};

void place_at(Drawing& whole, const Drawing& part, int x, int y) {
  if (part.elements.empty()) return;
  whole.elements += formatted("<g transform=\"translate({} {})\">\n{}</g>\n", x, y, part.elements);
  whole.width = std::max(whole.width, x + part.width);
  whole.height = std::max(whole.height, y + part.height);
}

void stack(Drawing& whole, const Drawing& part, int gap) {
  place_at(whole, part, 0, whole.height == 0 ? 0 : whole.height + gap);
}

Drawing draw_text(const std::vector<std::string>& paragraphs, Font font, int width) {
  Drawing text;
  for (const std::string& paragraph : paragraphs) {
    for (const std::string& line : render::wrapped(paragraph, 100 * width / font.width_for(100))) {
      text.elements +=
          formatted("<text y=\"{}\" font-size=\"{}\"{}>{}</text>\n", text.height + font.size,
                    font.size, font.bold ? R"( font-weight="bold")" : "", xml_escaped(line));
      text.height += font.size * 3 / 2;
      text.width = std::max(text.width, font.width_for(render::width_of(line)));
    }
  }
  return text;
}

/// Lays the parts out in rows, as words are.
Drawing flow(const std::vector<Drawing>& parts, int least_width, int row_gap) {
  Drawing whole;
  int x = 0;
  int y = 0;
  for (const Drawing& part : parts) {
    if (x > 0 && x + part.width > usual_width) {
      x = 0;
      y = whole.height + row_gap;
    }
    place_at(whole, part, x, y);
    x += std::max(part.width, least_width) + frame_gap;
  }
  return whole;
}

Drawing draw_frames(const Picture& picture) {
  const int least_width =
      render::is_comic_strip(picture) ? least_frame_width : usual_width / 3 - frame_gap;
  std::vector<Drawing> frames;
  std::vector<Drawing> bodies;
  int title_height = 0;
  for (const Frame& frame : picture.frames) {
    Drawing& body = bodies.emplace_back(render::draw_grid(frame));
    const int width = picture.frames.size() == 1 ? usual_width : std::max(body.width, least_width);
    stack(body,
          draw_text({render::full_caption(frame, render::HeadingDigits::three)}, body_font, width),
          4);
    frames.push_back(draw_text({frame.title}, frame_title_font, width));
    title_height = std::max(title_height, frames.back().height);
  }
  // Grids that stand side by side are level, however their titles wrap.
  for (std::size_t at = 0; at < frames.size(); ++at) {
    place_at(frames[at], bodies[at], 0, title_height == 0 ? 0 : title_height + 4);
  }
  return flow(frames, least_width, frame_gap);
}

Drawing draw_legend(const Picture& picture) {
  std::vector<Drawing> entries;
  for (const auto& [mark, meaning] : render::legend_in_use(picture)) {
    Drawing& entry = entries.emplace_back(render::draw_swatch(mark));
    place_at(entry, draw_text({meaning}, body_font, usual_width), entry.width + 6, 5);
  }
  return flow(entries, 0, 6);
}

}  // namespace

std::string render_svg(const Picture& picture) {
  Drawing page = draw_text({picture.title}, page_title_font, usual_width);
  stack(page, draw_text(picture.summary, body_font, usual_width), 2);
  stack(page, draw_frames(picture), 14);
  stack(page, draw_legend(picture), 16);
  stack(page, draw_text(picture.notes, body_font, usual_width), 12);
  return formatted(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="{2}" fill="{3}">
<title>{4}</title>
<rect width="{0}" height="{1}" rx="8" fill="#fff"/>
<g transform="translate({5} {5})">
{6}</g>
</svg>
)svg",
      page.width + 2 * page_margin, page.height + 2 * page_margin, render::font_family,
      render::ink_colour, xml_escaped(picture.title), page_margin, page.elements);
}

}  // namespace gridlock
