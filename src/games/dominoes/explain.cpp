#include "games/dominoes/explain.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "games/dominoes/case.hpp"
#include "games/dominoes/player.hpp"

namespace gridlock::dominoes {
namespace {

std::string listed(const std::vector<std::int64_t>& numbers, std::string_view separator) {
  std::vector<std::string> texts(numbers.size());
  std::ranges::transform(numbers, texts.begin(),
                         [](auto number) { return std::to_string(number); });
  return joined(texts, separator);
}

std::string clearing_of(const DominoStep& step) {
  std::vector<std::string> parts;
  const auto add = [&parts](std::string_view line, const std::vector<std::int64_t>& numbers) {
    if (numbers.empty()) return;
    parts.push_back(
        formatted("{}{} {}", line, numbers.size() > 1 ? "s" : "", listed(numbers, ", ")));
  };
  add("row", step.cleared_rows);
  add("column", step.cleared_columns);
  return parts.empty() ? "" : "clears " + joined(parts, " and ");
}

}  // namespace

std::map<Mark, std::string> legend() {
  return {{Mark::empty, "free"},
          {Mark::filled, "filled"},
          {Mark::placed, "the new domino"},
          {Mark::clearing, "in a full line, which clears"},
          {Mark::refused, "does not fit"}};
}

Frame frame_of(const DominoBoard& board) {
  return {whole_axis(board.size().rows), whole_axis(board.size().columns),
          [&board](Cell cell) { return board.is_filled(cell) ? Mark::filled : Mark::empty; }};
}

Frame frame_of(const DominoBoard& before, Domino domino, const DominoStep& step,
               std::size_t number) {
  Frame frame(whole_axis(before.size().rows), whole_axis(before.size().columns), [&](Cell cell) {
    if (cell == step.cell || cell == second_cell(domino, step.cell)) return Mark::placed;
    if (!before.is_filled(cell)) return Mark::empty;
    const bool clears = std::ranges::binary_search(step.cleared_rows, cell.row) ||
                        std::ranges::binary_search(step.cleared_columns, cell.column);
    return clears ? Mark::clearing : Mark::filled;
  });
  frame.title = formatted("{}. {} {}", number, name_of(domino), to_text(step.cell));
  frame.caption = clearing_of(step);
  frame.cleared_rows = step.cleared_rows;
  frame.cleared_columns = step.cleared_columns;
  return frame;
}

Picture draw(Reader& input, const Settings& settings, const View& view) {
  Player player(size_from(settings));
  const std::string digits = read_case(input);
  const auto only = view.move_within(digits.size());
  const std::size_t last = only.value_or(std::min(digits.size(), view.most_frames));
  Picture picture;
  picture.legend = legend();
  picture.summary = {formatted("{} on a {} board. Each is named by its top-left cell.",
                               counted(digits.size(), "domino", "dominoes"),
                               to_text(player.board().size()))};
  for (std::size_t number = 1; number < only.value_or(1); ++number)
    player.place(domino_of(digits[number - 1]));
  for (std::size_t number = only.value_or(1); number <= last; ++number) {
    const DominoBoard before = player.board();
    const Domino domino = domino_of(digits[number - 1]);
    picture.frames.push_back(frame_of(before, domino, player.place(domino), number));
  }
  if (!only && last < digits.size()) {
    picture.notes.push_back(
        left_out(counted(digits.size() - last, "more domino", "more dominoes")));
  }
  return picture;
}

void explain_as_json(Reader& input, Output& output, const Settings& settings, const View& view) {
  Player player(size_from(settings));
  const std::string digits = read_case(input);
  const auto only = view.move_within(digits.size());
  output.write(R"({"game":"dominoes","steps":[)");
  std::string_view comma;
  for (std::size_t number = 1; number <= only.value_or(digits.size()); ++number) {
    const Domino domino = domino_of(digits[number - 1]);
    const DominoStep step = player.place(domino);
    if (number < only.value_or(1)) continue;
    output.write(formatted(
        R"({}{{"move":{},"domino":"{}","cell":{},"cleared_rows":[{}],"cleared_columns":[{}]}})",
        std::exchange(comma, ","), number, name_of(domino), json_cell(step.cell),
        listed(step.cleared_rows, ","), listed(step.cleared_columns, ",")));
  }
  output.write("]}\n");
}

}  // namespace gridlock::dominoes
