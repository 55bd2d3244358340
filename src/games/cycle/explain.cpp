#include "games/cycle/explain.hpp"

#include <algorithm>
#include <set>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"

namespace gridlock::cycle {
namespace {

constexpr Size largest_window{20, 22};
constexpr std::size_t most_steps = 200;
constexpr std::size_t most_skips_on_a_page = 12;
/// The cells of cycles after which no more are traced, in any format.
constexpr std::size_t cycle_budget = 500'000;

constexpr std::string_view square_remark =
    "completes a 2x2 block. That is allowed, since no cell is inside it; --rule any-cycle would "
    "refuse it.";

struct Box {
  Cell first;
  Cell last;
};

Box box_around(Cell start, std::span<const Cell> cells) {
  Box box{start, start};
  for (const Cell cell : cells) {
    box.first = {std::min(box.first.row, cell.row), std::min(box.first.column, cell.column)};
    box.last = {std::max(box.last.row, cell.row), std::max(box.last.column, cell.column)};
  }
  return box;
}

Frame window_on(Size board, Box box, Cell focus, const std::function<Mark(Cell)>& mark_of) {
  return {axis_window(board.rows, box.first.row, box.last.row, focus.row, largest_window.rows),
          axis_window(board.columns, box.first.column, box.last.column, focus.column,
                      largest_window.columns),
          mark_of};
}

bool shows_all(const Frame& frame, Box box) {
  const auto has = [](const Axis& axis, std::int64_t number) {
    return std::ranges::count(axis, number) > 0;
  };
  return has(frame.rows, box.first.row) && has(frame.rows, box.last.row) &&
         has(frame.columns, box.first.column) && has(frame.columns, box.last.column);
}

std::string span_of(Box box) {
  return formatted("rows {} to {} and columns {} to {}", box.first.row, box.last.row,
                   box.first.column, box.last.column);
}

std::string reason_for(const History& history, std::size_t move, const Evidence& evidence) {
  const std::optional<CycleRefusal> refusal = history.refusal(move);
  if (!refusal) return move == history.first_square() ? formatted("It {}", square_remark) : "";
  if (refusal == CycleRefusal::already_black) {
    return formatted("The cell was already black, since move {}.",
                     history.painter_of(history.moves()[move]).value_or(0) + 1);
  }
  if (!evidence.inside) return "It would complete a 2x2 block, which is a cycle of 4 cells.";
  if (refusal == CycleRefusal::completes_block) {
    return formatted(
        "It would complete a 3x3 block, whose rim is a cycle around the black cell {}.",
        to_text(*evidence.inside));
  }
  return formatted("It would close a cycle of {} around the white cell {}.",
                   counted(evidence.cycle.size(), "cell"), to_text(*evidence.inside));
}

std::string answer_line(const std::string& answer) {
  constexpr std::size_t shown = 60;
  if (answer.empty()) return "There are no moves, so the answer is an empty line.";
  const auto skipped = static_cast<std::size_t>(std::ranges::count(answer, '0'));
  return formatted("Answer: {}{} ({} played, {} skipped)", answer.substr(0, shown),
                   answer.size() > shown ? "..." : "", with_commas(answer.size() - skipped),
                   with_commas(skipped));
}

std::size_t most_frames_in(const View& view) {
  return std::min(view.most_frames, view.stepping ? most_steps : most_skips_on_a_page);
}

bool draws_every_move(const History& history, const View& view) {
  return view.stepping && history.moves().size() <= most_frames_in(view);
}

/// Draws every move if that is wanted and they are few, and otherwise the first skipped ones.
void add_frames(const History& history, const View& view, Picture& picture) {
  const std::size_t most = most_frames_in(view);
  const std::size_t moves = history.moves().size();
  const bool every_move = draws_every_move(history, view);
  std::size_t traced = 0;
  std::size_t skips_left_out = 0;
  for (std::size_t move = 0; move < moves; ++move) {
    if (!every_move && !history.refusal(move)) continue;
    if (picture.frames.size() < most && traced < cycle_budget) {
      traced += picture.frames.emplace_back(frame_of(history, move)).loop.size();
    } else {
      ++skips_left_out;
    }
  }
  if (!every_move || moves == 0) picture.frames.push_back(final_frame(history));
  if (skips_left_out > 0) {
    picture.notes.push_back(left_out(formatted("the moves that were played, and {}",
                                               counted(skips_left_out, "more skipped move"))));
  } else if (view.stepping && !every_move) {
    picture.notes.push_back(left_out("the moves that were played"));
  }
}

}  // namespace

std::map<Mark, std::string> legend() {
  return {{Mark::empty, "white"},
          {Mark::filled, "black"},
          {Mark::placed, "just painted"},
          {Mark::refused, "skipped"},
          {Mark::loop, "black, on the cycle"},
          {Mark::inside_empty, "white, inside"},
          {Mark::inside_filled, "black, inside"}};
}

Frame frame_of(const History& history, std::size_t move) {
  const Cell cell = history.moves()[move];
  const bool skipped = history.refusal(move).has_value();
  Evidence evidence = history.evidence(move);
  const Box box = box_around(cell, evidence.cycle);
  const std::set<Cell> on_cycle(evidence.cycle.begin(), evidence.cycle.end());
  Frame frame = window_on(history.size(), box, cell, [&](Cell other) {
    if (other == cell) return skipped ? Mark::refused : Mark::placed;
    const bool black = history.is_black_before(move, other);
    if (other == evidence.inside) return black ? Mark::inside_filled : Mark::inside_empty;
    if (on_cycle.contains(other)) return Mark::loop;
    return black ? Mark::filled : Mark::empty;
  });
  frame.title =
      formatted("Move {}: {} is {}", move + 1, to_text(cell), skipped ? "skipped" : "played");
  frame.caption = reason_for(history, move, evidence);
  if (!shows_all(frame, box)) {
    frame.caption +=
        formatted(" The cycle spans {}; only the part near the move is shown.", span_of(box));
  }
  frame.loop = std::move(evidence.cycle);
  return frame;
}

Frame final_frame(const History& history) {
  const Cell last = history.moves().empty() ? Cell{1, 1} : history.moves().back();
  const Box box = box_around(last, history.moves());
  Frame frame = window_on(history.size(), box, last, [&](Cell cell) {
    return history.painter_of(cell) ? Mark::filled : Mark::empty;
  });
  frame.title = "The board at the end";
  if (!shows_all(frame, box)) {
    frame.caption =
        formatted("The moves span {}; only the part near the last one is shown.", span_of(box));
  }
  return frame;
}

Picture draw(Reader& input, const Settings& settings, const View& view) {
  const CycleRule rule = rule_from(settings);
  const History history(read_case(input), rule);
  Picture picture{.title = {},
                  .summary = {answer_line(history.answer())},
                  .frames = {},
                  .legend = legend(),
                  .notes = {}};
  if (const auto move = view.move_within(history.moves().size())) {
    picture.frames.push_back(frame_of(history, *move - 1));
    return picture;
  }
  add_frames(history, view, picture);
  // A frame says so itself where every move has one.
  if (const auto square = history.first_square(); square && !draws_every_move(history, view)) {
    picture.summary.push_back(formatted("Move {}, at {}, {}", *square + 1,
                                        to_text(history.moves()[*square]), square_remark));
  }
  return picture;
}

void explain_as_json(Reader& input, Output& output, const Settings& settings, const View& view) {
  const CycleRule rule = rule_from(settings);
  const History history(read_case(input), rule);
  const auto only = view.move_within(history.moves().size());
  const auto square = history.first_square();
  output.write(formatted(R"({{"game":"cycle","answer":"{}","first_2x2_move":{},"skipped":[)",
                         history.answer(), square ? std::to_string(*square + 1) : "null"));
  std::size_t traced = 0;
  std::string_view comma;
  for (std::size_t move = only.value_or(1) - 1; move < only.value_or(history.moves().size());
       ++move) {
    const std::optional<CycleRefusal> refusal = history.refusal(move);
    if (!refusal) continue;
    output.write(formatted(R"({}{{"move":{},)", std::exchange(comma, ","), move + 1));
    if (traced >= cycle_budget) {
      output.write(R"("cycle":null,"inside":null,"omitted":true})");
      continue;
    }
    const Evidence evidence = history.evidence(move);
    traced += evidence.cycle.size();
    output.write(formatted(R"("reason":"{}","cycle":{},"inside":{}}})", name_of(*refusal),
                           json_cells(evidence.cycle), json_cell(evidence.inside)));
  }
  output.write("]}\n");
}

}  // namespace gridlock::cycle
