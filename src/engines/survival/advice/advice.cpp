// Branch and bound over the boards that the tray can leave. The healthiest few come first: one of
// them is nearly always safe, and otherwise they give the bound that refutes the rest quickly.
#include "engines/survival/advice/advice.hpp"

#include <map>
#include <utility>

#include "base/text/format.hpp"
#include "draw/grid/cells.hpp"
#include "engines/search/control.hpp"
#include "engines/search/progress.hpp"
#include "engines/survival/advice/next_trays.hpp"
#include "engines/survival/advice/tray_lines.hpp"

namespace gridlock::survival {
namespace {

constexpr std::size_t shortlist_length = 256;
constexpr std::size_t recent_boards = std::size_t{1} << 16;

SearchControl share_of_time(SearchLimits limits, double share) {
  if (limits.time) *limits.time *= share;
  return SearchControl(limits);
}

std::vector<std::int64_t> full_boxes(Board board) {
  std::vector<std::int64_t> boxes;
  for (int box = 0; box < boxed_side; ++box) {
    if ((board & box_cells(box)) == box_cells(box)) boxes.push_back(box + 1);
  }
  return boxes;
}

/// The puzzle's board with the tray as its pieces.
Rules rules_of_tray(const BlockPuzzle& puzzle) {
  if (puzzle.tray.empty() || puzzle.tray.size() > BlockPuzzle::tray_size) {
    throw InvalidArgument(formatted("a tray holds from 1 to {} pieces, not {}",
                                    BlockPuzzle::tray_size, puzzle.tray.size()));
  }
  Rules rules({puzzle.game.size, puzzle.tray, puzzle.game.filled});
  if (!puzzle.boxes) return rules;
  if (puzzle.game.size != Size{boxed_side, boxed_side}) {
    throw InvalidArgument(
        formatted("boxes clear only on a 9x9 board, not on {}", to_text(puzzle.game.size)));
  }
  if (const auto boxes = full_boxes(rules.start()); !boxes.empty()) {
    throw InvalidArgument(
        formatted("box {} of the board is already full, and would have cleared", boxes.front()));
  }
  return rules;
}

template <typename Bits>
class Adviser {
 public:
  Adviser(const BlockPuzzle& puzzle, const AdviceOptions& options)
      // The last twentieth is for returning and printing the answer.
      : whole_time_(share_of_time(options.limits, 0.95)),
        shortlist_time_(share_of_time(options.limits, 0.5)),
        progress_(options.progress),
        boxes_(puzzle.boxes),
        tray_(rules_of_tray(puzzle)),
        placer_(tray_, boxes_, [this] { poll(); }),
        lines_(placer_, tray_),
        next_trays_(placer_, Rules(puzzle.game)) {
    const std::size_t pieces = puzzle.game.pieces.size();
    all_trays_ = static_cast<std::int64_t>(pieces * pieces * pieces);
  }

  [[nodiscard]] Advice run() {
    try {
      for (const auto& [key, line] : shortlist()) consider(key.second, line);
      if (!is_safe()) consider_every_line();
    } catch (const LimitReached&) {
      Advice advice = so_far();
      if (!is_safe()) advice.limit = whole_time_.reached();
      return advice;
    }
    Advice advice = so_far();
    if (!best_) advice.safety = Safety::stuck;
    return advice;
  }

 private:
  struct Choice {
    TrayLine line;
    Misfits misfits;
    int clutter;
  };
  /// By clutter, then board.
  using Shortlist = std::map<std::pair<int, Bits>, TrayLine>;

  void poll() {
    if ((is_shortlisting_ ? shortlist_time_ : whole_time_).expired()) throw LimitReached();
    if (progress_.is_due()) progress_.report(so_far());
  }

  [[nodiscard]] Shortlist shortlist() {
    Shortlist healthiest;
    try {
      lines_.for_each([&](Bits board, const TrayLine& line) {
        const std::pair key{placer_.clutter(board), board};
        if (healthiest.size() == shortlist_length && key >= healthiest.rbegin()->first) return;
        healthiest.emplace(key, line);
        if (healthiest.size() > shortlist_length) healthiest.erase(std::prev(healthiest.end()));
      });
    } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch)
      // The rest of the time goes to counting the lines found so far.
    }
    is_shortlisting_ = false;
    return healthiest;
  }

  void consider_every_line() {
    // No line leaves a full board, so that marks an unused slot.
    std::vector<Bits> recent(recent_boards, ~Bits{0});
    lines_.for_each([&](Bits board, const TrayLine& line) {
      if (std::exchange(recent[hash_of(board) % recent_boards], board) != board) {
        consider(board, line);
      }
    });
  }

  void consider(Bits board, const TrayLine& line) {
    const int clutter = placer_.clutter(board);
    const std::int64_t most =
        best_ ? best_->misfits.count - (clutter < best_->clutter ? 0 : 1) : all_trays_;
    if (const auto misfits = next_trays_.misfits(board, most)) best_ = {line, *misfits, clutter};
  }

  [[nodiscard]] bool is_safe() const { return best_ && best_->misfits.count == 0; }

  [[nodiscard]] Advice so_far() const {
    Advice advice{.next_trays = static_cast<std::uint64_t>(all_trays_), .nodes = placer_.nodes()};
    if (!best_) return advice;
    const Misfits& misfits = best_->misfits;
    advice.safety = is_safe() ? Safety::safe : Safety::risky;
    advice.line = steps_of(best_->line);
    advice.next_trays_that_fit = static_cast<std::uint64_t>(all_trays_ - misfits.count);
    if (!is_safe()) advice.misfit.assign(misfits.example.begin(), misfits.example.end());
    return advice;
  }

  [[nodiscard]] std::vector<AdviceStep> steps_of(const TrayLine& line) const {
    std::vector<AdviceStep> steps(tray_.piece_masks().size());
    Board board = tray_.start();
    for (std::size_t at = 0; at < steps.size(); ++at) {
      const auto [piece, anchor] = line[at];
      steps[at].turn = tray_.turn_at(board, piece, anchor);
      board |= tray_.piece_masks()[piece].cells << anchor;
      if (boxes_) steps[at].cleared_boxes = full_boxes(board);
      board &= ~Board{placer_.full(static_cast<Bits>(board))};
      steps[at].filled = tray_.cells_in(board);
    }
    return steps;
  }

  SearchControl whole_time_;
  SearchControl shortlist_time_;
  bool is_shortlisting_ = true;
  ProgressReporter<Advice> progress_;
  bool boxes_;
  Rules tray_;
  Placer<Bits> placer_;
  TrayLines<Bits> lines_;
  NextTrays<Bits> next_trays_;
  std::int64_t all_trays_ = 0;
  std::optional<Choice> best_;
};

}  // namespace
}  // namespace gridlock::survival

namespace gridlock {

Advice advise(const BlockPuzzle& puzzle, const AdviceOptions& options) {
  using namespace survival;
  const Size size = checked_board(puzzle.game.size);
  return size.rows * size.columns <= 64 ? Adviser<NarrowBoard>(puzzle, options).run()
                                        : Adviser<Board>(puzzle, options).run();
}

}  // namespace gridlock
