/// Exact Sprague-Grundy values of games in which a move takes cells of a grid, and who cannot move
/// loses: Node Kayles, Cram, non-attacking kings, knights and queens, or a rule of your own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"
#include "gridlock/search.hpp"

namespace gridlock {

struct GrundyAnswer {
  /// The player to move wins unless it is 0. Nothing if a limit came first.
  std::optional<unsigned> grundy;
  /// The cells to take so as to leave 0: one, or two in Cram. Empty if the value is 0 or unknown.
  std::vector<Cell> winning_move;
  /// While the value is unknown: what it is proved not to be, rising.
  std::vector<unsigned> ruled_out;
  /// What cut the work short, if anything did.
  std::optional<Limit> limit;
  /// How often the moves of a position were listed. With one thread, the same on every run.
  std::uint64_t nodes = 0;
};

/// Solves boards under one rule, and keeps what it learns for the next. Time is exponential in the
/// size of the board. For one thread at a time.
class GrundySolver {
 public:
  static constexpr std::size_t max_cells = 256;
  /// The most cells, free or not, in the rectangle around a board.
  static constexpr std::int64_t max_area = 32'768;

  /// `rule` is "reclamation", "node-kayles", "kings", "knights", "queens", "cram", or a drawing
  /// such as "blocks:x.x/xox/x.x", where taking o blocks each x. Throws InvalidArgument.
  explicit GrundySolver(std::string_view rule, SearchLimits limits = {});
  /// A solver that was moved from may only be assigned to or destroyed.
  GrundySolver(GrundySolver&& other) noexcept;
  GrundySolver& operator=(GrundySolver&& other) noexcept;
  ~GrundySolver();

  /// An empty rectangle. Throws InvalidArgument if it has no cells or more than `max_cells`.
  [[nodiscard]] GrundyAnswer solve(Size size);

  /// The board whose free cells these are, in any order. Throws InvalidArgument if a row or column
  /// is below 1, or if the board is beyond `max_cells` or `max_area`.
  [[nodiscard]] GrundyAnswer solve(std::vector<Cell> free_cells);

  /// Solves the board and hands `write`, piece by piece, a proof for `gridlock verify`. If the
  /// answer has a `limit` the proof is unfinished, though the value may be known. A proof may take
  /// 2 GiB. Throws as `solve` does.
  [[nodiscard]] GrundyAnswer certify(Size size, const std::function<void(std::string_view)>& write);
  [[nodiscard]] GrundyAnswer certify(std::vector<Cell> free_cells,
                                     const std::function<void(std::string_view)>& write);

  /// `report` is called about ten times a second during `solve` and `certify`, on their thread,
  /// with the answer so far. It may call `save` and nothing else of the solver; it may throw.
  void on_progress(std::function<void(const GrundyAnswer&)> report);

  /// Writes all that has been learnt to a file, whole or not at all. Throws Error.
  void save(const std::filesystem::path& path) const;

  /// Replaces all that has been learnt with what `save` wrote. Throws Error if the file is damaged
  /// or is for another rule, and then keeps none of it. Returns false if a part had to be left out
  /// for want of memory.
  bool load(const std::filesystem::path& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridlock
