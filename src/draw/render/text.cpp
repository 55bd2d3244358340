#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text/format.hpp"
#include "draw/render/layout.hpp"
#include "draw/render/render.hpp"

namespace gridlock {
namespace {

using render::width_of;

constexpr std::size_t page_columns = 80;
constexpr std::size_t strip_caption_columns = 22;
constexpr std::size_t columns_between_frames = 3;

struct Glyph {
  std::string_view plain;
  std::string_view unicode;
  /// The parameters of an ANSI colour sequence.
  std::string_view colour;
};

constexpr std::string_view dim = "2";
constexpr std::string_view bold = "1";
constexpr std::string_view loop_colour = "1;33";

/// In the order of Mark.
constexpr std::array<Glyph, mark_count> glyphs{{
    {".", "·", dim},
    {"#", "■", ""},
    {"@", "●", "1;34"},
    {"=", "□", "33"},
    {"x", "×", "31"},
    {"X", "✘", "1;31"},
    {"o", "─", loop_colour},
    {"*", "◇", "1;36"},
    {"%", "◆", "1;36"},
    {"*", "★", "1;32"},
    {"!", "▲", "1;31"},
}};

/// By the bits of `loop_links`: up, right, down, left.
constexpr std::array<std::string_view, 16> loop_corners{"", "",  "",  "╰", "",  "│", "╭", "",
                                                        "", "╯", "─", "",  "╮", "",  "",  ""};
constexpr unsigned links_right = 2;
constexpr unsigned links_left = 8;

/// A line that knows how wide it looks, whatever colour sequences it holds.
struct Line {
  std::string text;
  std::size_t width = 0;

  void pad_to(std::size_t wanted) {
    if (wanted > width) text.append(wanted - std::exchange(width, wanted), ' ');
  }
};

using Block = std::vector<Line>;

class TextRenderer {
 public:
  explicit TextRenderer(TextStyle style) : style_(style) {}

  std::string render(const Picture& picture) {
    add_section(paragraphs({picture.title}, page_columns, bold));
    add_section(paragraphs(picture.summary, page_columns));
    add_frames(picture);
    add_section(legend_of(picture));
    add_section(paragraphs(picture.notes, page_columns));
    return std::move(page_);
  }

 private:
  [[nodiscard]] std::string_view either(std::string_view plain, std::string_view unicode) const {
    return style_.unicode ? unicode : plain;
  }

  void put(Line& line, std::string_view text, std::string_view colour = {}) const {
    line.width += width_of(text);
    line.text += style_.colour && !colour.empty() ? formatted("\x1B[{}m{}\x1B[0m", colour, text)
                                                  : std::string(text);
  }

  void put_mark(Line& line, Mark mark, unsigned links = 0) const {
    const Glyph& glyph = glyphs[static_cast<std::size_t>(mark)];
    const bool is_corner = mark == Mark::loop && links != 0;
    put(line, either(glyph.plain, is_corner ? loop_corners[links] : glyph.unicode), glyph.colour);
  }

  [[nodiscard]] Block paragraphs(const std::vector<std::string>& texts, std::size_t width,
                                 std::string_view colour = {}) const {
    Block block;
    for (const std::string& text : texts) {
      for (const std::string& line : render::wrapped(text, width)) {
        put(block.emplace_back(), line, colour);
      }
    }
    return block;
  }

  void put_row(Line& line, const Frame& frame, std::size_t row,
               const std::vector<unsigned>& links) const {
    for (std::size_t column = 0; column < frame.columns.size(); ++column) {
      const std::size_t index = row * frame.columns.size() + column;
      const bool linked =
          (links[index] & links_left) || (column > 0 && links[index - 1] & links_right);
      linked ? put(line, either("--", "──"), loop_colour) : put(line, "  ");
      if (frame.rows[row] == fold) {
        put(line, frame.columns[column] == fold ? " " : either(":", "⋮"), dim);
      } else if (frame.columns[column] == fold) {
        put(line, either("~", "⋯"), dim);
      } else {
        put_mark(line, frame.at(row, column), links[index]);
      }
    }
  }

  /// `rows` are the lines of the frame's rows.
  void put_brackets(std::span<Line> rows, const Frame& frame) const {
    for (const Bracket& bracket : frame.brackets) {
      const auto places = render::places_of(bracket, frame.rows);
      if (!places) continue;
      const auto [first, last] = *places;
      put(rows[first], first == last ? either("  ] ", "  ╴ ") : either("  \\ ", "  ╮ "), dim);
      put(rows[first], bracket.label);
      for (std::size_t row = first + 1; row <= last; ++row) {
        put(rows[row], row == last ? either("  /", "  ╯") : either("  |", "  │"), dim);
      }
    }
  }

  [[nodiscard]] Block grid_of(const Frame& frame) const {
    const std::size_t margin = render::row_heading_width(frame);
    const std::string_view clearing = glyphs[static_cast<std::size_t>(Mark::clearing)].colour;
    Block block(1);
    block[0].pad_to(margin);
    for (const std::int64_t column : frame.columns) {
      put(block[0],
          formatted("{:>3}", column == fold
                                 ? ""
                                 : render::column_heading(column, render::HeadingDigits::two)),
          dim);
    }
    const std::vector<unsigned> links = render::loop_links(frame);
    for (std::size_t row = 0; row < frame.rows.size(); ++row) {
      Line& line = block.emplace_back();
      if (frame.rows[row] != fold) put(line, formatted("{:>{}}", frame.rows[row], margin), dim);
      line.pad_to(margin);
      put_row(line, frame, row, links);
      if (render::place_in(frame.cleared_rows, frame.rows[row]))
        put(line, either(" <", " ◀"), clearing);
    }
    put_brackets(std::span(block).subspan(1), frame);
    if (!frame.cleared_columns.empty()) block.emplace_back();
    for (const std::int64_t column : frame.cleared_columns) {
      block.back().pad_to(margin + 3 * render::place_in(frame.columns, column).value_or(0) + 2);
      put(block.back(), either("^", "▲"), clearing);
    }
    return block;
  }

  [[nodiscard]] Block block_of(const Frame& frame, std::size_t caption_width) const {
    Block block = paragraphs({frame.title}, page_columns, bold);
    for (const Block& part :
         {grid_of(frame),
          paragraphs({render::full_caption(frame, render::HeadingDigits::two)}, caption_width)}) {
      block.insert(block.end(), part.begin(), part.end());
    }
    return block;
  }

  void add_frames(const Picture& picture) {
    const bool strip = render::is_comic_strip(picture);
    std::vector<Block> blocks;
    std::size_t width = 0;
    for (const Frame& frame : picture.frames) {
      blocks.push_back(block_of(frame, strip ? strip_caption_columns : page_columns));
      for (const Line& line : blocks.back()) width = std::max(width, line.width);
    }
    const std::size_t pitch = width + columns_between_frames;
    const std::size_t abreast =
        strip ? std::max<std::size_t>((page_columns + columns_between_frames) / pitch, 1) : 1;
    for (std::size_t first = 0; first < blocks.size(); first += abreast) {
      Block band;
      for (std::size_t place = 0; place < abreast && first + place < blocks.size(); ++place) {
        const Block& block = blocks[first + place];
        band.resize(std::max(band.size(), block.size()));
        for (std::size_t i = 0; i < block.size(); ++i) {
          band[i].pad_to(place * pitch);
          band[i] = {band[i].text + block[i].text, band[i].width + block[i].width};
        }
      }
      add_section(band);
    }
  }

  [[nodiscard]] Block legend_of(const Picture& picture) const {
    Block block;
    for (const auto& [mark, meaning] : render::legend_in_use(picture)) {
      const bool fits =
          !block.empty() && block.back().width + width_of(meaning) + 5 <= page_columns;
      fits ? put(block.back(), "   ") : static_cast<void>(block.emplace_back());
      put_mark(block.back(), mark);
      put(block.back(), ' ' + meaning);
    }
    return block;
  }

  void add_section(const Block& block) {
    if (!page_.empty() && !block.empty()) page_ += '\n';
    for (const Line& line : block) {
      page_.append(line.text, 0, line.text.find_last_not_of(' ') + 1) += '\n';
    }
  }

  TextStyle style_;
  std::string page_;
};

}  // namespace

std::string render_text(const Picture& picture, TextStyle style) {
  return TextRenderer(style).render(picture);
}

}  // namespace gridlock
