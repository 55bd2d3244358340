#include "engines/survival/depth_search.hpp"

#include <mutex>

#include "base/platform/parallel.hpp"
#include "engines/survival/searcher.hpp"

namespace gridlock::survival {
namespace {

template <typename Bits>
class DepthSearchOn final : public DepthSearch {
 public:
  DepthSearchOn(const Rules& rules, const SearchControl& control, std::uint64_t memory,
                Instructions instructions)
      : shared_{Positions<Bits>(rules), control, instructions}, memory_(memory) {}

  std::optional<bool> survives(Board board, int count, const SearchSlice& slice) override {
    const Position<Bits> root = prepare(board, slice.threads);
    std::optional<bool> verdict;
    std::mutex reporting;
    in_parallel(slice.threads, [&](unsigned number, const std::atomic<bool>& /*failed*/) {
      const HaltOnExit halt_the_others{shared_.halt};
      if (number == 0 && slice.side_task && !slice.side_task()) return;
      Searcher<Bits> searcher(shared_, number == 0 ? slice.nodes : UINT64_MAX);
      const bool holds = searcher.survives(root, count, no_piece);
      const std::scoped_lock lock(reporting);
      if (!searcher.stopped()) verdict = holds;
      tally(searcher);
    });
    return verdict;
  }

  std::optional<int> place_for(Board board, std::size_t piece, int count) override {
    const Position<Bits> position = prepare(board, 1);
    Searcher<Bits> searcher(shared_, UINT64_MAX);
    const auto anchor = searcher.place_for(position, piece, count);
    tally(searcher);
    if (searcher.stopped()) throw LimitReached();
    return anchor;
  }

  std::optional<std::size_t> piece_against(Board board, int count, std::size_t killer) override {
    const Position<Bits> position = prepare(board, 1);
    Searcher<Bits> searcher(shared_, UINT64_MAX);
    // The search may have come here after another piece, so ask the table what it chose then.
    const std::size_t pieces = shared_.positions.pieces();
    for (std::size_t step = 0; step < pieces; ++step) {
      const std::size_t piece = (killer + step) % pieces;
      Bits open = position.fits[piece];
      if (!searcher.probe_children(position, piece, count, open) && open == 0) return piece;
    }
    const auto piece = searcher.piece_against(position, count, killer);
    tally(searcher);
    if (searcher.stopped()) throw LimitReached();
    return piece;
  }

  [[nodiscard]] std::uint64_t nodes() const override { return nodes_; }

 private:
  struct HaltOnExit {
    std::atomic<bool>& halt;
    ~HaltOnExit() { halt = true; }
  };

  Position<Bits> prepare(Board board, unsigned threads) {
    shared_.halt = false;
    shared_.table.share(false);
    shared_.table.reserve(stored_, memory_);
    shared_.is_parallel = threads > 1;
    shared_.table.share(shared_.is_parallel);
    Position<Bits> position{};
    shared_.positions.set(position, static_cast<Bits>(board));
    return position;
  }

  void tally(const Searcher<Bits>& searcher) {
    nodes_ += searcher.nodes();
    stored_ += searcher.stored();
  }

  SharedState<Bits> shared_;
  std::uint64_t memory_;
  std::uint64_t nodes_ = 0;
  std::uint64_t stored_ = 0;
};

}  // namespace

std::unique_ptr<DepthSearch> DepthSearch::create(const Rules& rules, const SearchControl& control,
                                                 std::uint64_t memory, Instructions instructions) {
  if (rules.cells() <= 64) {
    return std::make_unique<DepthSearchOn<NarrowBoard>>(rules, control, memory, instructions);
  }
  return std::make_unique<DepthSearchOn<Board>>(rules, control, memory, instructions);
}

}  // namespace gridlock::survival
