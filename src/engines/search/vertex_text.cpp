#include "engines/search/vertex_text.hpp"

#include <algorithm>

#include "base/text/format.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/graph/graph6.hpp"

namespace gridlock {

std::string drawing_of(std::span<const Cell> cells, std::span<const Cell> marked) {
  if (cells.empty()) return "#";
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::column);
  const std::int64_t top = cells.front().row;
  const std::int64_t stride = right.column - left.column + 2;
  std::string text((cells.back().row - top + 1) * stride - 1, '#');
  for (std::int64_t end = stride - 1; end < std::ssize(text); end += stride) text[end] = '/';
  for (const Cell cell : cells) {
    text[(cell.row - top) * stride + cell.column - left.column] =
        std::ranges::binary_search(marked, cell) ? 'o' : '.';
  }
  return text;
}

std::string vertices_line(const GrundyQuestion& question) {
  if (question.graph) return "graph " + to_graph6(*question.graph);
  if (!question.torus) return "cells " + drawing_of(question.cells);
  Drawing drawing = filled_drawing(*question.torus, '#');
  for (const Cell cell : question.cells) drawing.rows[cell.row - 1][cell.column - 1] = '.';
  return "torus " + drawing.inline_text();
}

std::string in_hexadecimal(const Bits<4>& vertices) {
  const int top = vertices.highest() / 64;
  std::string text = formatted("{:x}", vertices.words[top]);
  for (int word = top; word-- > 0;) text += formatted("{:016x}", vertices.words[word]);
  return text;
}

std::string move_word(int first, int second) {
  return first == second ? std::to_string(first) : formatted("{}-{}", first, second);
}

}  // namespace gridlock
