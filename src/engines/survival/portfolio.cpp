#include "engines/survival/portfolio.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "engines/search/progress.hpp"
#include "engines/survival/depth_search.hpp"
#include "engines/survival/fixpoint.hpp"
#include "engines/survival/lanes.hpp"
#include "engines/survival/single_piece_bound.hpp"

namespace gridlock::survival {
namespace {

/// Below this many nodes a game is not worth starting threads for, nor seeking a bound for.
constexpr std::uint64_t small_search = 200'000;

class Portfolio {
 public:
  Portfolio(const Rules& rules, const SearchControl& control, const SurvivalOptions& options)
      : rules_(rules),
        control_(control),
        options_(options),
        memory_(options.limits.memory),
        threads_(thread_count(options.limits)),
        progress_(options.progress) {}

  PortfolioResult run() {
    search_side_by_side();
    if (is_open() && fixpoint_fits() && !control_.expired()) sweep_every_board();
    if (answer_.outcome == SurvivalOutcome::forever) answer_.at_least = INT64_MAX;
    assert(answer_.at_least <= answer_.at_most.value_or(INT64_MAX));
    return std::move(result_);
  }

 private:
  [[nodiscard]] bool is_open() const { return answer_.outcome == SurvivalOutcome::unknown; }

  [[nodiscard]] bool fixpoint_fits() const {
    return rules_.cells() <= Fixpoint::max_cells && Fixpoint::bytes_for(rules_.cells()) <= memory_;
  }

  /// The fixpoint has a known price, and takes over once the others have spent twice that. A
  /// search that is past a few million nodes rarely ends soon, so it gets only a quarter.
  [[nodiscard]] std::uint64_t nodes_before_fixpoint() const {
    if (!fixpoint_fits()) return UINT64_MAX;
    std::uint64_t places = 0;
    for (const PieceMask& mask : rules_.piece_masks()) places += count_of(mask.anchors);
    const std::uint64_t price = (places << rules_.cells()) / 1024;
    return std::min(4000 + 2 * price, 4'000'000 + price / 4);
  }

  void search_side_by_side() {
    auto depth = DepthSearch::create(rules_, control_, memory_ / 8 * 5);
    LaneSearch lanes(rules_, control_, memory_ / 4);
    std::optional<SinglePieceBound> single_piece;
    // Lanes that work are mostly found within milliseconds, and larger boards take longer.
    const std::uint64_t lanes_head_start = 8 * rules_.cells() * rules_.cells();
    while (is_open() && !control_.expired() && answer_.nodes < nodes_before_fixpoint()) {
      const std::uint64_t spent = depth->nodes();
      if (spent >= small_search && !single_piece)
        single_piece.emplace(rules_, control_, memory_ / 8);
      const auto side_task = [&] {
        if (single_piece) bound_from_above(*single_piece, spent / 16);
        try_lanes(lanes, lanes_head_start + spent / 10);
        return is_open();
      };
      if (answer_.at_least == DepthSearch::max_count) {
        try_lanes(lanes, nodes_before_fixpoint());
        return;
      }
      const auto holds =
          depth->survives(rules_.start(), static_cast<int>(answer_.at_least) + 1,
                          {8000 + spent / 4, spent < small_search ? 1 : threads_, side_task});
      if (is_open()) note_verdict(holds);
      answer_.nodes = depth->nodes() + lanes.work() + (single_piece ? single_piece->nodes() : 0);
      progress_.report(answer_);
    }
    if (answer_.outcome == SurvivalOutcome::loses) result_.perfect_play = std::move(depth);
  }

  /// `holds` says whether the player is sure of one piece more than was known.
  void note_verdict(std::optional<bool> holds) {
    if (holds == true) ++answer_.at_least;
    if (holds == false) answer_.at_most = answer_.at_least;
    if (answer_.at_most == answer_.at_least) answer_.outcome = SurvivalOutcome::loses;
  }

  void bound_from_above(SinglePieceBound& single_piece, std::uint64_t nodes) {
    single_piece.search_up_to(nodes);
    answer_.at_most = single_piece.at_most();
    result_.killer = single_piece.best_piece();
  }

  void try_lanes(LaneSearch& lanes, std::uint64_t work) {
    while (is_open() && !answer_.at_most && !lanes.exhausted() && !control_.expired() &&
           lanes.work() + lanes.next_allowance() <= work) {
      result_.strategy = lanes.attempt();
      if (result_.strategy) answer_.outcome = SurvivalOutcome::forever;
    }
  }

  void sweep_every_board() try {
    auto fixpoint = std::make_unique<Fixpoint>(rules_, control_, memory_);
    const unsigned threads = rules_.cells() < 24 ? 1 : threads_;
    while (fixpoint->sweep(threads)) {
      if (!fixpoint->stands(rules_.start())) {
        answer_.outcome = SurvivalOutcome::loses;
        answer_.at_most = answer_.at_least = fixpoint->sweeps() - 1;
        if (fixpoint->knows_values()) result_.perfect_play = std::move(fixpoint);
        return;
      }
      answer_.at_least = std::max<std::int64_t>(answer_.at_least, fixpoint->sweeps());
      progress_.report(answer_);
    }
    answer_.outcome = SurvivalOutcome::forever;
    fixpoint->forget_values();
    if (options_.certificate) {
      Closure closure =
          find_closure(rules_, whole_board(rules_), control_,
                       {.memory = memory_ - Fixpoint::bytes_for(rules_.cells()),
                        .may_enter = [&fixpoint](Board board) { return fixpoint->stands(board); }});
      if (closure.outcome == Closure::Outcome::found)
        result_.strategy = std::move(closure.strategy);
    }
    result_.perfect_play = std::move(fixpoint);
  } catch (const LimitReached&) {
    if (answer_.at_most == answer_.at_least) answer_.outcome = SurvivalOutcome::loses;
  }

  const Rules& rules_;
  const SearchControl& control_;
  const SurvivalOptions& options_;
  std::uint64_t memory_;
  unsigned threads_;
  ProgressReporter<SurvivalAnswer> progress_;
  PortfolioResult result_;
  SurvivalAnswer& answer_ = result_.answer;
};

}  // namespace

PortfolioResult run_portfolio(const Rules& rules, const SearchControl& control,
                              const SurvivalOptions& options) {
  return Portfolio(rules, control, options).run();
}

}  // namespace gridlock::survival
