#include "draw/render/render.hpp"
#include "games/catalog/catalog.hpp"
#include "requests.hpp"

namespace gridlock::web {

Json explain(const Json& request) {
  const Game& game = find_game(text_at(request, "game"));
  const auto settings = request.at("settings").get<Settings>();
  const std::string input = text_at(request, "input");
  Json answer{{"output", answer_of(game.solve, input, settings)}, {"remarks", Json::array()}};
  Reader reader(memory_source(input),
                [&answer](const std::string& remark) { answer["remarks"].push_back(remark); });
  try {
    answer["picture"] = picture_json(game.draw(reader, settings, {.stepping = true}));
  } catch (const Error& error) {
    // Some inputs can be solved, yet are too large to explain.
    answer["picture"] = nullptr;
    answer["remarks"].push_back(error.what());
  }
  return answer;
}

Json draw_svg(const Json& request) {
  const Game& game = find_game(text_at(request, "game"));
  const auto settings = request.at("settings").get<Settings>();
  const std::string input = text_at(request, "input");
  const Json& step = request.at("step");
  Reader reader(memory_source(input));
  Picture picture =
      game.draw(reader, settings,
                step.is_null() ? View{.most_frames = most_svg_frames} : View{.stepping = true});
  if (!step.is_null()) picture.frames = {picture.frames.at(step.get<std::size_t>())};
  picture.title = game.name;
  return render_svg(picture);
}

}  // namespace gridlock::web
