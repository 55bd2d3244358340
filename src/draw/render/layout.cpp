#include "draw/render/layout.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "base/text/unicode.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock::render {

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

std::vector<std::string> wrapped(std::string_view paragraph, std::size_t width) {
  std::vector<std::string> lines;
  while (!paragraph.empty()) {
    std::size_t end = 0;
    for (std::size_t room = width; room > 0 && end < paragraph.size(); --room) {
      end += first_character(paragraph.substr(end)).bytes;
    }
    const std::size_t space = end < paragraph.size() ? paragraph.rfind(' ', end) : 0;
    if (space != 0 && space != std::string_view::npos) end = space;
    lines.emplace_back(paragraph.substr(0, end));
    paragraph.remove_prefix(std::min(paragraph.find_first_not_of(' ', end), paragraph.size()));
  }
  return lines;
}

bool is_comic_strip(const Picture& picture) {
  return picture.frames.size() > 1 && std::ranges::all_of(picture.frames, [](const Frame& frame) {
           return frame.caption.size() <= 48 && frame.brackets.empty();
         });
}

std::vector<std::pair<Mark, std::string>> legend_in_use(const Picture& picture) {
  std::vector<std::pair<Mark, std::string>> used;
  for (const auto& entry : picture.legend) {
    const auto shows_it = [&entry](const Frame& frame) {
      return std::ranges::find(frame.marks, entry.first) != frame.marks.end();
    };
    if (std::ranges::any_of(picture.frames, shows_it)) used.emplace_back(entry);
  }
  return used;
}

std::string full_caption(const Frame& frame, HeadingDigits digits) {
  Axis shown = frame.columns;
  std::erase(shown, fold);
  if (shown.empty() || column_heading(shown.back(), digits) == std::to_string(shown.back()))
    return frame.caption;
  return formatted("{}{}Columns {} to {} are shown, by their last {} digits.", frame.caption,
                   frame.caption.empty() ? "" : " ", shown.front(), shown.back(),
                   digits == HeadingDigits::two ? "two" : "three");
}

std::string column_heading(std::int64_t column, HeadingDigits digits) {
  const std::string whole = std::to_string(column);
  return whole.substr(whole.size() - std::min(whole.size(), static_cast<std::size_t>(digits)));
}

std::size_t row_heading_width(const Frame& frame) {
  return frame.rows.empty() ? 1 : std::to_string(*std::ranges::max_element(frame.rows)).size();
}

std::optional<std::size_t> place_in(const Axis& axis, std::int64_t number) {
  const auto found = std::ranges::find(axis, number);
  if (found == axis.end()) return std::nullopt;
  return static_cast<std::size_t>(found - axis.begin());
}

std::optional<std::pair<std::size_t, std::size_t>> places_of(const Bracket& bracket,
                                                             const Axis& rows) {
  std::optional<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t place = 0; place < rows.size(); ++place) {
    if (rows[place] < bracket.first_row || rows[place] > bracket.last_row) continue;
    places = {places ? places->first : place, place};
  }
  return places;
}

std::vector<unsigned> loop_links(const Frame& frame) {
  std::vector<unsigned> links(frame.marks.size());
  const std::size_t length = frame.loop.size();
  for (std::size_t i = 0; i < length; ++i) {
    const Cell cell = frame.loop[i];
    const auto row = place_in(frame.rows, cell.row);
    const auto column = place_in(frame.columns, cell.column);
    if (!row || !column) continue;
    for (unsigned side = 0; side < edge_steps.size(); ++side) {
      const Cell next = moved(cell, edge_steps[side]);
      if (next == frame.loop[(i + 1) % length] || next == frame.loop[(i + length - 1) % length]) {
        links[*row * frame.columns.size() + *column] |= 1U << side;
      }
    }
  }
  return links;
}

}  // namespace gridlock::render
