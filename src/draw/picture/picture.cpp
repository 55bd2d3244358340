#include "draw/picture/picture.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gridlock {

Axis whole_axis(std::int64_t length) {
  Axis axis(static_cast<std::size_t>(length));
  std::iota(axis.begin(), axis.end(), 1);
  return axis;
}

Axis axis_through(std::vector<std::int64_t> numbers, std::int64_t length) {
  numbers.push_back(length + 1);
  std::ranges::sort(numbers);
  Axis axis;
  std::int64_t last = 0;
  for (const std::int64_t number : numbers) {
    if (number <= last || number > length + 1) continue;
    if (number > last + 1) axis.push_back(number == last + 2 ? last + 1 : fold);
    axis.push_back(last = number);
  }
  axis.pop_back();
  return axis;
}

Axis axis_window(std::int64_t length, std::int64_t first, std::int64_t last, std::int64_t focus,
                 std::int64_t most) {
  if (length <= most) return whole_axis(length);
  constexpr std::int64_t margin = 2;
  first = std::max<std::int64_t>(first - margin, 1);
  last = std::min(last + margin, length);
  if (last - first >= most) {
    first = std::clamp(focus - most / 2, first, last - most + 1);
    last = first + most - 1;
  }
  std::vector<std::int64_t> numbers(static_cast<std::size_t>(last - first + 1));
  std::iota(numbers.begin(), numbers.end(), first);
  return axis_through(std::move(numbers), length);
}

Frame::Frame(Axis shown_rows, Axis shown_columns, const std::function<Mark(Cell)>& mark_of)
    : rows(std::move(shown_rows)), columns(std::move(shown_columns)) {
  marks.reserve(rows.size() * columns.size());
  for (const std::int64_t row : rows) {
    for (const std::int64_t column : columns) {
      marks.push_back(row == fold || column == fold ? Mark::empty : mark_of({row, column}));
    }
  }
}

}  // namespace gridlock
