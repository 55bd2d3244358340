#include "engines/report/advice.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/report/limit.hpp"
#include "engines/report/placement.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock {
namespace {

std::string_view safety_name(Safety safety) {
  constexpr std::array<std::string_view, 4> names{"safe", "risky", "stuck", "unknown"};
  return names[static_cast<std::size_t>(safety)];
}

std::vector<std::string> misfit_drawings(const BlockPuzzle& puzzle, const Advice& advice) {
  std::vector<std::string> drawings;
  drawings.reserve(advice.misfit.size());
  for (const std::size_t piece : advice.misfit) {
    drawings.push_back(survival::drawing_of(puzzle.game.pieces[piece]));
  }
  return drawings;
}

std::string advice_sentence(const Advice& advice) {
  if (advice.safety == Safety::stuck) return "this tray cannot go down, in any order.";
  if (advice.safety == Safety::safe) {
    return formatted("every next tray fits, all {} of them.", with_commas(advice.next_trays));
  }
  if (!advice.limit) return advice_so_far(advice) + ", and no line does better.";
  const std::string stopped = formatted("search stopped ({})", limit_name(*advice.limit));
  if (advice.safety == Safety::unknown)
    return formatted("the {} before it had an answer.", stopped);
  return formatted("{}. The {}, so another line may do better.", advice_so_far(advice), stopped);
}

Frame board_frame(Size size, const std::vector<Cell>& filled, std::string title) {
  Frame frame(whole_axis(size.rows), whole_axis(size.columns), [&filled](Cell cell) {
    return std::ranges::binary_search(filled, cell) ? Mark::filled : Mark::empty;
  });
  frame.title = std::move(title);
  return frame;
}

}  // namespace

std::string advice_so_far(const Advice& advice) {
  if (advice.line.empty()) return counted(advice.nodes, "board") + " tried";
  return formatted("{} of the {} next trays fit", with_commas(advice.next_trays_that_fit),
                   with_commas(advice.next_trays));
}

Picture advice_picture(const BlockPuzzle& puzzle, const Advice& advice) {
  const Size size = puzzle.game.size;
  Picture picture;
  picture.title = "advise: " + to_text(size);
  picture.summary = {formatted("{}: {}", safety_name(advice.safety), advice_sentence(advice))};
  picture.legend = placement_legend();
  if (puzzle.boxes) picture.legend[Mark::clearing] = "in a full line or box, which clears";
  const std::vector<Cell>* filled = &puzzle.game.filled;
  for (const AdviceStep& step : advice.line) {
    Frame frame = placement_frame(size, puzzle.tray[step.turn.piece], step.turn, *filled,
                                  step.filled, picture.frames.size() + 1);
    if (!step.cleared_boxes.empty()) {
      frame.caption += (frame.caption.empty() ? "clears " : " and ") +
                       counted(step.cleared_boxes.size(), "box", "boxes");
    }
    picture.frames.push_back(std::move(frame));
    filled = &step.filled;
  }
  picture.frames.push_back(
      board_frame(size, *filled, advice.line.empty() ? "The board" : "What is left"));
  if (!advice.misfit.empty()) {
    picture.notes = {"A tray that would not fit: " + joined(misfit_drawings(puzzle, advice), ", ")};
  }
  return picture;
}

std::string advice_json(const BlockPuzzle& puzzle, const Advice& advice, Seconds time) {
  const Size size = puzzle.game.size;
  Json json{{"rows", size.rows},
            {"cols", size.columns},
            {"result", safety_name(advice.safety)},
            {"line", Json::array()}};
  for (const AdviceStep& step : advice.line) {
    Json& placement =
        json["line"].emplace_back(placement_json(puzzle.tray[step.turn.piece], step.turn));
    if (puzzle.boxes) placement["cleared_boxes"] = step.cleared_boxes;
  }
  json["board"] =
      drawing_with(size, advice.line.empty() ? puzzle.game.filled : advice.line.back().filled)
          .inline_text();
  json["next_trays"] = advice.next_trays;
  json["next_trays_that_fit"] =
      advice.safety == Safety::unknown ? Json() : Json(advice.next_trays_that_fit);
  json["misfit"] = advice.misfit.empty() ? Json() : Json(misfit_drawings(puzzle, advice));
  json["best"] = !advice.limit;
  if (advice.limit) json["limit"] = limit_name(*advice.limit);
  json["nodes"] = advice.nodes;
  json["seconds"] = std::round(time.count() * 1000) / 1000;
  return json_line(json);
}

}  // namespace gridlock
