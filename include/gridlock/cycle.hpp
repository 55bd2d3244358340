/// The cycle game (Codeforces Gym 105388D): paint cells black without enclosing one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "gridlock/error.hpp"
#include "gridlock/grid.hpp"

namespace gridlock {

enum class CycleRule : std::uint8_t {
  /// The contest's rule: no cycle of black cells with a cell inside it. A 2x2 block is allowed.
  enclosing,
  /// No cycle of black cells at all, so they stay a forest. A 2x2 block is refused.
  any_cycle,
};

enum class CycleRefusal : std::uint8_t {
  already_black,
  /// The cell would complete a black square: 3x3 under `enclosing`, 2x2 under `any_cycle`.
  completes_block,
  /// The cell would join black cells that are already connected, around a white cell.
  closes_loop,
};

/// A board on which cells are painted black unless the rule forbids it.
/// Memory is O(min(rows * columns, cells painted)), beyond a fixed allowance of 16 MiB.
class CycleBoard {
 public:
  static constexpr std::int64_t max_side = 1'000'000'000;

  /// A white board. Throws InvalidArgument unless each side is 1 to `max_side`.
  explicit CycleBoard(Size size, CycleRule rule = CycleRule::enclosing);
  /// A copy takes time in proportion to the memory. To try a move, `why_not` is cheaper.
  CycleBoard(const CycleBoard& other);
  CycleBoard& operator=(const CycleBoard& other);
  /// A board that was moved from may only be assigned to or destroyed.
  CycleBoard(CycleBoard&& other) noexcept;
  CycleBoard& operator=(CycleBoard&& other) noexcept;
  ~CycleBoard();

  [[nodiscard]] Size size() const;
  [[nodiscard]] CycleRule rule() const;

  /// Constant time. Throws OutOfBoard.
  [[nodiscard]] bool is_black(Cell cell) const;

  /// Why painting `cell` would be refused, or nothing. O(log cells painted). Throws OutOfBoard.
  [[nodiscard]] std::optional<CycleRefusal> why_not(Cell cell) const;

  /// Paints `cell` and returns true, or leaves the board unchanged and returns false.
  /// Near-constant amortised time. Throws OutOfBoard.
  bool try_paint(Cell cell);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridlock
