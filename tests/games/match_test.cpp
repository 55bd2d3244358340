// What a front end may count on when it plays.
#include "games/common/match.hpp"

#include <algorithm>

#include "base/numeric/random.hpp"
#include "draw/grid/cells.hpp"
#include "draw/render/render.hpp"
#include "games/catalog/catalog.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

struct Opening {
  std::string_view game;
  Settings settings;
  Size board;

  [[nodiscard]] Match match(const std::vector<std::string>& moves = {}) const {
    return Match(find_game(game).first_turn(settings), moves);
  }
};

std::string look_of(const Match& match) {
  return render_text(match.turn().picture(), {}) + match.turn().prompt();
}

std::string pick_move(const Match& match, Random& random) {
  const std::vector<Move> moves = match.turn().moves();
  return random.pick(moves).text;
}

/// Plays a few random moves, and shows `check` each match on the way.
void for_random_matches(const std::function<void(const Opening&, const Match&)>& check) {
  const std::vector<Opening> openings{{"dominoes", {}, {4, 4}},
                                      {"dominoes", {{"pick", ""}, {"board", "3x4"}}, {3, 4}},
                                      {"reclamation", {}, {9, 2}},
                                      {"reclamation", {{"second", ""}, {"rows", "100"}}, {100, 2}},
                                      {"cycle", {{"board", "3x3"}, {"rule", "any-cycle"}}, {3, 3}},
                                      {"cycle", {{"board", "20x20"}}, {20, 20}}};
  Random random(1);
  for (const Opening& opening : openings) {
    Match match = opening.match();
    for (int step = 0; step < 10 && match.takes_moves(); ++step) {
      match.play(pick_move(match, random));
      SCOPED_TRACE(look_of(match));
      check(opening, match);
    }
  }
}

bool takes(Match match, const Move& move) {
  try {
    match.play(move.text);
    return true;
  } catch (const Error&) {
    return false;
  }
}

TEST(Match, TakesExactlyTheMovesThatItLists) {
  for_random_matches([](const Opening&, const Match& match) {
    const std::vector<Move> listed = match.turn().moves();
    std::vector<Move> tried = moves_at(cells_of({5, 5}));
    tried.insert(tried.end(), {{"v"}, {"h"}, {""}});
    for (const Move& move : tried)
      EXPECT_EQ(takes(match, move), std::ranges::count(listed, move) == 1) << move.text;
  });
}

TEST(Match, EndsItsPictureWithTheWholeBoard) {
  for_random_matches([](const Opening& opening, const Match& match) {
    const Frame board = match.turn().picture().frames.back();
    EXPECT_EQ(board.rows, whole_axis(opening.board.rows));
    EXPECT_EQ(board.columns, whole_axis(opening.board.columns));
  });
}

TEST(Match, IsRebuiltFromItsHistoryAndUndoneMoveByMove) {
  for_random_matches([](const Opening& opening, const Match& match) {
    Match rebuilt = opening.match(match.history());
    EXPECT_EQ(look_of(rebuilt), look_of(match));
    while (!rebuilt.history().empty()) rebuilt.undo();
    EXPECT_EQ(look_of(rebuilt), look_of(opening.match()));
  });
}

TEST(Match, SpellsEachMoveOneWay) {
  EXPECT_THAT((Opening{"cycle", {}, {}}.match({" 2,01 "}).history()), testing::ElementsAre("2 1"));
  EXPECT_THAT((Opening{"dominoes", {{"pick", ""}}, {}}.match({"0", "Horiz"}).history()),
              testing::ElementsAre("v", "h"));
}

TEST(Match, RefusesADamagedHistoryAndSaysWhere) {
  const auto refuses = [](const std::vector<std::string>& moves, const std::string& message) {
    const auto rebuild = [&moves] { return Opening{"cycle", {}, {}}.match(moves); };
    EXPECT_THAT(rebuild, testing::ThrowsMessage<InvalidArgument>(testing::StartsWith(message)));
  };
  refuses({"1 1", "1 1"}, "move 2: cell 1 1 is already black");
  refuses({"undo"}, "move 1: 'undo' is not a move");
  refuses(std::vector<std::string>(Match::most_replayed + 1, "1 1"), "2,001 moves are too many");
}

TEST(Match, HintsWinAWonGameAndNothingSavesALostOne) {
  for (const auto& [rows, end] : {std::pair{"9", Standing::won}, std::pair{"8", Standing::lost}}) {
    Match match = Opening{"reclamation", {{"rows", rows}}, {}}.match();
    while (match.turn().standing() == Standing::playing) {
      EXPECT_EQ(match.hint().move.has_value(), end == Standing::won);
      match.play(match.hint().move.value_or(match.turn().moves().front()).text);
    }
    EXPECT_EQ(match.turn().standing(), end);
    EXPECT_EQ(match.turn().reply().has_value(), end == Standing::lost);
    EXPECT_THROW(static_cast<void>(match.hint()), IllegalMove);
  }
}

TEST(Match, HintsKeepTheDominoesGoingWhereChanceLoses) {
  Match hinted = Opening{"dominoes", {}, {}}.match();
  Match hasty = hinted;
  Random random(1);
  for (int step = 0; step < 300; ++step) {
    hinted.play(hinted.hint().move.value_or(Move{}).text);
    if (hasty.takes_moves()) hasty.play(pick_move(hasty, random));
  }
  EXPECT_EQ(hinted.turn().standing(), Standing::playing);
  EXPECT_EQ(hasty.turn().standing(), Standing::lost);
}

TEST(Match, NamesTheOpponentsReply) {
  EXPECT_EQ((Opening{"dominoes", {{"pick", ""}}, {}}.match({"v", "v"}).turn().reply()),
            move_at({1, 2}));
  const Match placing = Opening{"dominoes", {}, {}}.match();
  EXPECT_THAT(placing.turn().prompt(),
              testing::StartsWith("place a " + placing.turn().reply().value_or(Move{"?"}).text));
}

TEST(Match, AFinishedPaintingStillShowsWhatStopsACell) {
  const Opening square{"cycle", {{"board", "2x2"}, {"rule", "any-cycle"}}, {}};
  EXPECT_EQ(square.match({"1 1", "1 2"}).turn().standing(), Standing::playing);
  const Match match = square.match({"1 1", "1 2", "2 1"});
  EXPECT_EQ(match.turn().standing(), Standing::finished);
  EXPECT_THAT(match.turn().moves(), testing::ElementsAre(move_at({2, 2})));
}

}  // namespace
}  // namespace gridlock
