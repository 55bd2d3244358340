#include "draw/render/svg_grid.hpp"

#include <algorithm>
#include <array>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "draw/render/layout.hpp"

namespace gridlock::render {
namespace {

// A cell is a square of 26 in a slot of 28. The shapes below are drawn from its centre.
constexpr int pitch = 28;
constexpr int heading_height = 16;
constexpr int digit_width = 7;

struct Paint {
  std::string_view name;
  std::string_view attributes;
};

/// From the back to the front.
enum Layer : std::uint8_t {
  white,
  black,
  blue,
  pale,
  red,
  loop_line,
  on_white,
  on_black,
  star,
  strike,
  faint,
  layers
};

constexpr std::array<Paint, layers> paints{{
    {"white", R"(fill="#e8ecf1")"},
    {"black", R"(fill="#3b4754")"},
    {"blue", R"(fill="#1f6fd6")"},
    {"pale", R"(fill="#f7d58b")"},
    {"red", R"(fill="#cf3131")"},
    {"loop", R"(fill="none" stroke="#ffb81f" stroke-width="5" stroke-linecap="round")"},
    {"on-white", R"(fill="none" stroke="#5b6875" stroke-width="2" stroke-linecap="round")"},
    {"on-black", R"(fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round")"},
    {"star", R"(fill="#178a4c")"},
    {"strike", R"(fill="none" stroke="#b45f06" stroke-width="2.5" stroke-dasharray="5 3")"},
    {"faint", R"(fill="none" stroke="#8793a0" stroke-width="2" stroke-linecap="round")"},
}};

struct Look {
  Layer ground;
  Layer ink;
  std::string_view shape;
};

constexpr std::string_view diamond = "m0-7l7 7-7 7-7-7z";

/// In the order of Mark.
constexpr std::array<Look, mark_count> looks{{
    {white, faint, ""},
    {black, faint, ""},
    {blue, on_black, "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"},
    {pale, faint, ""},
    {white, on_white, "m-4-4l8 8m0-8l-8 8"},
    {red, on_black, "m-6-6l12 12m0-12l-12 12"},
    {black, faint, ""},
    {white, on_white, diamond},
    {black, on_black, diamond},
    {white, star, "m0-10l2.9 6.5 7.1.8-5.3 4.7 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.7 7.1-.8z"},
    {red, on_black, "m0-7v9m0 5v.1"},
}};

/// Gathers shapes into one path for each paint, which keeps a large grid small.
class Canvas {
 public:
  void add(Layer layer, int x, int y, std::string_view shape) {
    if (!shape.empty()) paths_[layer] += formatted("M{} {}{}", x, y, shape);
  }

  void add_cell(Mark mark, int x, int y) {
    const Look& look = looks[static_cast<std::size_t>(mark)];
    add(look.ground, x - 13, y - 13, "h26v26h-26z");
    add(look.ink, x, y, look.shape);
  }

  [[nodiscard]] std::string elements() const {
    std::string all;
    for (std::size_t layer = 0; layer < layers; ++layer) {
      if (paths_[layer].empty()) continue;
      all += formatted("<path class=\"{}\" {} d=\"{}\"/>\n", paints[layer].name,
                       paints[layer].attributes, paths_[layer]);
    }
    return all;
  }

 private:
  std::array<std::string, layers> paths_;
};

class GridDrawer {
 public:
  explicit GridDrawer(const Frame& frame)
      : frame_(frame),
        left_(static_cast<int>(row_heading_width(frame)) * digit_width + 7),
        right_(x_of(frame.columns.size()) - pitch / 2),
        bottom_(y_of(frame.rows.size()) - pitch / 2) {}

  Drawing draw() {
    const std::vector<unsigned> links = loop_links(frame_);
    for (std::size_t row = 0; row < frame_.rows.size(); ++row) {
      for (std::size_t column = 0; column < frame_.columns.size(); ++column) {
        draw_cell(row, column, links[row * frame_.columns.size() + column]);
      }
    }
    draw_cleared_lines();
    Drawing drawing{right_ + 4, bottom_ + 4, headings()};
    draw_brackets(drawing);
    drawing.elements += canvas_.elements();
    return drawing;
  }

 private:
  [[nodiscard]] int x_of(std::size_t column) const {
    return left_ + static_cast<int>(column) * pitch + pitch / 2;
  }
  [[nodiscard]] static int y_of(std::size_t row) {
    return heading_height + static_cast<int>(row) * pitch + pitch / 2;
  }

  void draw_cell(std::size_t row, std::size_t column, unsigned links) {
    const int x = x_of(column);
    const int y = y_of(row);
    const bool row_folded = frame_.rows[row] == fold;
    const bool column_folded = frame_.columns[column] == fold;
    if (row_folded && !column_folded) canvas_.add(faint, x, y - 6, "v.1m0 6v.1m0 6v.1");
    if (column_folded && !row_folded) canvas_.add(faint, x - 6, y, "h.1m6 0h.1m6 0h.1");
    if (row_folded || column_folded) return;

    const Mark mark = frame_.at(row, column);
    canvas_.add_cell(mark, x, y);
    if (mark == Mark::placed) {
      // Close the gaps within a piece, so that it reads as one thing.
      if (column > 0 && frame_.at(row, column - 1) == mark)
        canvas_.add(blue, x - 16, y - 13, "h4v26h-4z");
      if (row > 0 && frame_.at(row - 1, column) == mark)
        canvas_.add(blue, x - 13, y - 16, "h26v4h-26z");
    }
    constexpr std::array<std::string_view, 4> halves{"v-14", "h14", "v14", "h-14"};
    for (unsigned side = 0; side < halves.size() && mark == Mark::loop; ++side) {
      if (links >> side & 1) canvas_.add(loop_line, x, y, halves[side]);
    }
  }

  void draw_cleared_lines() {
    for (const std::int64_t row : frame_.cleared_rows) {
      const auto place = place_in(frame_.rows, row);
      if (place)
        canvas_.add(strike, left_, y_of(*place) - 14, formatted("H{}v28H{}z", right_, left_));
    }
    for (const std::int64_t column : frame_.cleared_columns) {
      const auto place = place_in(frame_.columns, column);
      if (!place) continue;
      canvas_.add(strike, x_of(*place) - 14, heading_height,
                  formatted("V{}h28V{}z", bottom_, heading_height));
    }
  }

  [[nodiscard]] std::string headings() const {
    std::string text = R"(<g class="heading" font-size="11" fill="#5b6875" text-anchor="end">)";
    const auto add = [&text](int x, int y, const std::string& heading) {
      text += formatted(R"(<text x="{}" y="{}">{}</text>)", x, y, heading);
    };
    for (std::size_t row = 0; row < frame_.rows.size(); ++row) {
      if (frame_.rows[row] != fold) add(left_ - 5, y_of(row) + 4, std::to_string(frame_.rows[row]));
    }
    for (std::size_t column = 0; column < frame_.columns.size(); ++column) {
      if (frame_.columns[column] == fold) continue;
      const std::string heading = column_heading(frame_.columns[column], HeadingDigits::three);
      add(x_of(column) + static_cast<int>(heading.size()) * digit_width / 2, heading_height - 5,
          heading);
    }
    return text + "</g>\n";
  }

  void draw_brackets(Drawing& drawing) {
    for (const Bracket& bracket : frame_.brackets) {
      const auto places = places_of(bracket, frame_.rows);
      if (!places) continue;
      const int top = y_of(places->first);
      const int bottom = y_of(places->second);
      canvas_.add(faint, right_ + 6, top - 10, formatted("h5V{}h-5", bottom + 10));
      drawing.elements += formatted(
          "<text class=\"ink\" x=\"{}\" y=\"{}\" font-size=\"13\" fill=\"{}\">{}</text>\n",
          right_ + 19, (top + bottom) / 2 + 4, ink_colour, xml_escaped(bracket.label));
      const int label_width = static_cast<int>(width_of(bracket.label)) * (digit_width + 1);
      drawing.width = std::max(drawing.width, right_ + 19 + label_width);
    }
  }

  const Frame& frame_;
  int left_;
  int right_;
  int bottom_;
  Canvas canvas_;
};

}  // namespace

Drawing draw_grid(const Frame& frame) { return GridDrawer(frame).draw(); }

Drawing draw_swatch(Mark mark) {
  Canvas canvas;
  canvas.add_cell(mark, pitch / 2, pitch / 2);
  if (mark == Mark::loop) canvas.add(loop_line, 3, pitch / 2, "h22");
  if (mark == Mark::clearing) canvas.add(strike, 1, 1, "h26v26h-26z");
  return {pitch, pitch, canvas.elements()};
}

}  // namespace gridlock::render
