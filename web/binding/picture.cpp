// A Picture for the page to draw. Rows and columns become places in the frame, counted from 0,
// since their own numbers may be too large for JavaScript.
#include "draw/render/layout.hpp"
#include "requests.hpp"

namespace gridlock::web {
namespace {

Json places_json(const Axis& axis, const std::vector<std::int64_t>& numbers) {
  Json places = Json::array();
  for (const std::int64_t number : numbers) {
    if (const auto place = render::place_in(axis, number)) places.push_back(*place);
  }
  return places;
}

Json frame_json(const Frame& frame) {
  constexpr auto digits = render::HeadingDigits::three;
  std::string marks;
  for (const Mark mark : frame.marks) marks += static_cast<char>('0' + static_cast<int>(mark));
  Json json{{"title", frame.title},
            {"caption", render::full_caption(frame, digits)},
            {"marks", marks},
            {"links", frame.loop.empty() ? Json::array() : Json(render::loop_links(frame))},
            {"clearedRows", places_json(frame.rows, frame.cleared_rows)},
            {"clearedColumns", places_json(frame.columns, frame.cleared_columns)},
            {"brackets", Json::array()}};
  for (const std::int64_t row : frame.rows) {
    json["rows"].push_back(row == fold ? "" : std::to_string(row));
  }
  for (const std::int64_t column : frame.columns) {
    json["columns"].push_back(column == fold ? "" : render::column_heading(column, digits));
  }
  for (const Bracket& bracket : frame.brackets) {
    if (const auto places = render::places_of(bracket, frame.rows)) {
      json["brackets"].push_back(
          {{"first", places->first}, {"last", places->second}, {"label", bracket.label}});
    }
  }
  return json;
}

}  // namespace

Json picture_json(const Picture& picture) {
  Json json{{"summary", picture.summary},
            {"frames", Json::array()},
            {"legend", Json::array()},
            {"notes", picture.notes}};
  for (const Frame& frame : picture.frames) json["frames"].push_back(frame_json(frame));
  for (const auto& [mark, meaning] : render::legend_in_use(picture)) {
    json["legend"].push_back({{"mark", mark}, {"meaning", meaning}});
  }
  return json;
}

}  // namespace gridlock::web
