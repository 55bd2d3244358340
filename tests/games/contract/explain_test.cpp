// What every game of the catalog must do when it explains.
#include "base/json/json.hpp"
#include "games/contract/every_game.hpp"

namespace gridlock {
namespace {

TEST_P(EveryGame, DrawsItsSamplesWithALegendForEveryMark) {
  for (const Example& sample : game().samples) {
    for (const View& view : {View{}, View{.move = {}, .stepping = true}, View{.move = 1}}) {
      Reader input(memory_source(sample.input));
      const Picture picture = game().draw(input, {}, view);
      ASSERT_FALSE(picture.frames.empty());
      for (const Frame& frame : picture.frames) {
        for (const Mark mark : frame.marks) EXPECT_TRUE(picture.legend.contains(mark));
      }
    }
  }
}

TEST_P(EveryGame, ExplainsAsOneJsonObject) {
  std::string text;
  Reader input(memory_source(game().samples[0].input));
  Output output([&text](std::string_view part) { text += part; });
  game().explain_as_json(input, output, {}, {});
  output.flush();
  EXPECT_EQ(Json::parse(text).at("game"), game().name);
}

}  // namespace
}  // namespace gridlock
