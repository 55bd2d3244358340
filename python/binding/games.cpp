#include <algorithm>
#include <map>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "binding.hpp"
#include "draw/grid/cells.hpp"
#include "draw/render/render.hpp"
#include "games/catalog/catalog.hpp"
#include "games/cycle/case.hpp"
#include "games/dominoes/case.hpp"
#include "gridlock/cycle.hpp"
#include "gridlock/dominoes.hpp"
#include "gridlock/reclamation.hpp"
#include "waiting.hpp"

namespace gridlock::python {
namespace {

/// The output, and the reader's remarks.
std::pair<std::string, std::vector<std::string>> solve(std::string_view name, Text text,
                                                       Settings settings) {
  const Game& game = find_game(name);
  for (const auto& [option, value] : settings) {
    if (std::ranges::count(game.options, option, &GameOption::name) == 0) {
      throw InvalidArgument(formatted("{} is not an option of {}", option, game.name));
    }
  }
  return awaited([&game, text = std::move(text), settings = std::move(settings)](const StopFlag&) {
    std::vector<std::string> remarks;
    Reader input(memory_source(text.bytes),
                 [&remarks](const std::string& remark) { remarks.push_back(remark); });
    std::string answer;
    Output output([&answer](std::string_view piece) { answer += piece; });
    game.solve(input, output, settings);
    output.flush();
    return std::pair(std::move(answer), std::move(remarks));
  });
}

Mark mark_of(const DominoBoard& board, Cell cell) {
  return board.is_filled(cell) ? Mark::filled : Mark::empty;
}

Mark mark_of(const ReclamationBoard& board, Cell cell) {
  if (board.is_taken(cell)) return Mark::filled;
  return board.is_free(cell) ? Mark::empty : Mark::blocked;
}

Mark mark_of(const CycleBoard& board, Cell cell) {
  return board.is_black(cell) ? Mark::filled : Mark::empty;
}

/// Of a large board, the top left corner.
template <typename Board>
Picture picture_of(const Board& board) {
  const auto axis = [](std::int64_t length) {
    return axis_through(whole_axis(std::min(length, DominoBoard::max_side)), length);
  };
  Picture picture;
  picture.frames.emplace_back(axis(board.size().rows), axis(board.size().columns),
                              [&board](Cell cell) { return mark_of(board, cell); });
  return picture;
}

template <typename Value>
nb::class_<Value> copyable_class(nb::module_& module, const char* name, const char* help) {
  return public_class<Value>(module, name, help)
      .def("__copy__", [](const Value& value) { return value; })
      .def("__deepcopy__", [](const Value& value, nb::handle /*memo*/) { return value; });
}

template <typename Board>
nb::class_<Board> board_class(nb::module_& module, const char* name, const char* help) {
  return copyable_class<Board>(module, name, help)
      .def_prop_ro(
          "size",
          [](const Board& board) { return std::pair(board.size().rows, board.size().columns); },
          "The rows and the columns.")
      .def("__repr__",
           [name](const Board& board) { return formatted("<{} {}>", name, to_text(board.size())); })
      .def("__str__", [](const Board& board) { return render_text(picture_of(board)); })
      .def("_repr_svg_", [](const Board& board) { return render_svg(picture_of(board)); });
}

Domino domino_named(std::string_view name) {
  for (const Domino domino : {Domino::vertical, Domino::horizontal}) {
    if (name == dominoes::name_of(domino)) return domino;
  }
  throw InvalidArgument(
      formatted("a domino is 'vertical' or 'horizontal', not {}", in_quotes(name)));
}

void bind_dominoes(nb::module_& module) {
  public_class<DominoStep>(module, "DominoStep",
                           "One domino placed, and the lines that it cleared.")
      .def_ro("cell", &DominoStep::cell, "Its top left cell.")
      .def_ro("cleared_rows", &DominoStep::cleared_rows)
      .def_ro("cleared_columns", &DominoStep::cleared_columns)
      .def("__repr__", [](const DominoStep& step) {
        return nb::str("DominoStep(cell={}, cleared_rows={}, cleared_columns={})")
            .format(step.cell, step.cleared_rows, step.cleared_columns);
      });

  board_class<DominoBoard>(module, "DominoBoard",
                           "A board of 2 to 64 cells a side, whose full rows and columns clear.")
      .def(
          "__init__",
          [](DominoBoard* board, std::int64_t rows, std::int64_t columns) {
            new (board) DominoBoard({rows, columns});
          },
          "rows"_a = DominoBoard::contest_size.rows,
          "columns"_a = DominoBoard::contest_size.columns)
      .def("is_filled", &DominoBoard::is_filled, "cell"_a, "Whether a domino covers the cell.")
      .def(
          "fits",
          [](const DominoBoard& board, std::string_view domino, Cell cell) {
            return board.fits(domino_named(domino), cell);
          },
          "domino"_a, "cell"_a, "Whether the domino can go with its top left at the cell.")
      .def(
          "place",
          [](DominoBoard& board, std::string_view domino, Cell cell) {
            return board.place(domino_named(domino), cell);
          },
          "domino"_a, "cell"_a,
          "Places a 'vertical' or 'horizontal' domino with its top left at the cell, and clears "
          "the full lines. Raises IllegalMove or OutOfBoard.");

  copyable_class<DominoPlayer>(module, "DominoPlayer",
                               "A player of the 4x4 game who is never stuck, whatever comes.")
      .def(nb::init<>())
      .def(
          "place",
          [](DominoPlayer& player, std::string_view domino) {
            return player.place(domino_named(domino));
          },
          "domino"_a, "Chooses a place for a 'vertical' or 'horizontal' domino, and puts it there.")
      .def_prop_ro("board", &DominoPlayer::board, nb::rv_policy::copy, "A copy of the board.")
      .def("__repr__", [](const DominoPlayer& /*player*/) { return "<DominoPlayer>"; })
      .def("_repr_svg_",
           [](const DominoPlayer& player) { return render_svg(picture_of(player.board())); });
}

void bind_reclamation(nb::module_& module) {
  board_class<ReclamationBoard>(module, "ReclamationBoard",
                                "Two columns of up to 10**18 rows. A taken cell forbids the other "
                                "column in its own row and the two next to it.")
      .def(nb::init<std::int64_t>(), "rows"_a)
      .def("is_taken", &ReclamationBoard::is_taken, "cell"_a, "Whether a move took the cell.")
      .def("is_free", &ReclamationBoard::is_free, "cell"_a,
           "Whether the cell is neither taken nor forbidden.")
      .def("take", &ReclamationBoard::take, "cell"_a,
           "Takes a free cell. Raises IllegalMove or OutOfBoard.")
      .def_prop_ro("grundy", &ReclamationBoard::grundy,
                   "The Grundy value: the player to move wins unless it is 0.")
      .def("winning_move", &ReclamationBoard::winning_move,
           "A cell to take so as to leave the value 0, or None if the position is lost.");
}

void bind_cycle(nb::module_& module) {
  board_class<CycleBoard>(module, "CycleBoard",
                          "A white board of up to 10**9 cells a side, on which no cycle of black "
                          "cells may enclose a cell. Under 'any-cycle' there may be no cycle.")
      .def(
          "__init__",
          [](CycleBoard* board, std::int64_t rows, std::int64_t columns, const std::string& rule) {
            new (board) CycleBoard({rows, columns}, cycle::rule_from({{"rule", rule}}));
          },
          "rows"_a, "columns"_a, nb::kw_only(), "rule"_a = "enclosing")
      .def("is_black", &CycleBoard::is_black, "cell"_a, "Whether the cell has been painted.")
      .def(
          "why_not",
          [](const CycleBoard& board, Cell cell) {
            const std::optional<CycleRefusal> refusal = board.why_not(cell);
            return refusal ? std::optional(cycle::name_of(*refusal)) : std::nullopt;
          },
          "cell"_a,
          "'already-black', 'completes-block' or 'closes-loop', or None if it may be painted.")
      .def("try_paint", &CycleBoard::try_paint, "cell"_a,
           "Paints the cell and returns True, or changes nothing and returns False.");
}

}  // namespace

void bind_games(nb::module_& module) {
  module.def("solve", solve, "game"_a, "text"_a, "options"_a);
  bind_dominoes(module);
  bind_reclamation(module);
  bind_cycle(module);
}

}  // namespace gridlock::python
