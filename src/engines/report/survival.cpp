#include "engines/report/survival.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/json/json.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "draw/grid/cells.hpp"
#include "engines/report/limit.hpp"
#include "engines/report/placement.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock {
namespace {

std::string survival_sentence(const SurvivalAnswer& answer) {
  if (answer.outcome == SurvivalOutcome::forever) return "forever: the player is never stuck.";
  const std::string sure = counted(answer.at_least, "piece");
  if (answer.outcome == SurvivalOutcome::loses) {
    return formatted("loses: the player can be sure to place {}, and no more.", sure);
  }
  return formatted("unknown: the player can be sure to place at least {}{}.", sure,
                   answer.at_most ? formatted(", and at most {}", *answer.at_most) : "");
}

bool clears(const SurvivalTurn& turn, Cell cell) {
  return std::ranges::binary_search(turn.cleared_rows, cell.row) ||
         std::ranges::binary_search(turn.cleared_columns, cell.column);
}

}  // namespace

std::string survival_cell(const SurvivalAnswer& answer) {
  if (answer.outcome == SurvivalOutcome::forever) return "forever";
  if (answer.outcome == SurvivalOutcome::loses) return std::to_string(answer.at_least);
  return formatted("{}..{}", answer.at_least,
                   answer.at_most ? std::to_string(*answer.at_most) : "");
}

Picture survival_picture(const SurvivalGame& game, const SurvivalAnswer& answer,
                         std::string_view pieces) {
  Picture picture;
  picture.title = formatted("survive: {} on {}", printable(pieces), to_text(game.size));
  picture.summary = {survival_sentence(answer)};
  if (answer.line.empty()) {
    picture.summary.push_back(formatted(
        "The search stopped ({}) before it {}.", limit_name(answer.limit.value_or(Limit::stop)),
        answer.outcome == SurvivalOutcome::unknown ? "could prove more" : "found a line of play"));
    return picture;
  }
  picture.summary.emplace_back(answer.outcome == SurvivalOutcome::forever
                                   ? "The strategy's first moves, if the pieces come in turn:"
                                   : "Best play by both sides:");
  picture.legend = placement_legend();
  std::vector<Cell> before = game.filled;
  std::ranges::sort(before);
  for (const SurvivalTurn& turn : answer.line) {
    std::vector<Cell> after;
    std::ranges::merge(before, turn.cells, std::back_inserter(after));
    std::erase_if(after, [&turn](Cell cell) { return clears(turn, cell); });
    picture.frames.push_back(placement_frame(game.size, game.pieces[turn.piece], turn, before,
                                             after, picture.frames.size() + 1));
    before = std::move(after);
  }
  return picture;
}

std::string survival_json(const SurvivalGame& game, const SurvivalAnswer& answer, Seconds time) {
  Json json{{"rows", game.size.rows}, {"cols", game.size.columns}};
  if (answer.outcome == SurvivalOutcome::forever) {
    json["result"] = "forever";
  } else if (answer.outcome == SurvivalOutcome::loses) {
    json["result"] = "loses";
    json["placed"] = answer.at_least;
  } else {
    json["result"] = "unknown";
    json["at_least"] = answer.at_least;
    json["at_most"] = answer.at_most ? Json(*answer.at_most) : Json();
  }
  if (answer.limit) json["limit"] = limit_name(*answer.limit);
  for (const Piece& piece : game.pieces) json["pieces"].push_back(survival::drawing_of(piece));
  json["line"] = Json::array();
  for (const SurvivalTurn& turn : answer.line) {
    json["line"].push_back(placement_json(game.pieces[turn.piece], turn));
  }
  json["nodes"] = answer.nodes;
  json["seconds"] = std::round(time.count() * 1000) / 1000;
  return json_line(json);
}

}  // namespace gridlock
