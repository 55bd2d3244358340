#include "engines/misere/engine.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engines/misere/prover.hpp"
#include "engines/misere/search.hpp"
#include "engines/search/control.hpp"
#include "engines/search/progress.hpp"

namespace gridlock::misere {
namespace {

std::vector<int> vertices_of(Take take) {
  return take.first == take.second ? std::vector{take.first} : std::vector{take.first, take.second};
}

/// Half of the memory is for the table, and an eighth each for isomorphic parts and for what a
/// proof has written. All three can do with less; the forms and parts in the last quarter cannot.
template <int Words>
class Solver {
 public:
  Solver(const Question& question, const SearchLimits& limits,
         const std::function<void(const GrundyAnswer&)>& report)
      : question_(question),
        eighth_(static_cast<std::size_t>(
            std::clamp<std::uint64_t>(limits.memory, least_memory, SIZE_MAX) / 8)),
        control_(limits),
        progress_(report),
        positions_(question, eighth_, [this] { poll(); }),
        search_(positions_, 4 * eighth_) {}

  GrundyAnswer run(const Sink& write) {
    try {
      if (question_.each_move) list_moves();
      poll();
      const Sum whole = sum_of(positions_.rules().whole());
      find_value(whole);
      if (question_.each_move) find_values_left();
      if (write) prove(whole, write);
    } catch (const SizeLimitReached&) {
      answer_.limit = Limit::size;
    } catch (const LimitReached&) {
      answer_.limit = control_.reached().value_or(Limit::memory);
    }
    answer_.nodes = search_.nodes();
    return answer_;
  }

 private:
  using Sum = Position<Words>;
  static constexpr std::uint64_t least_memory = 1 << 16;
  /// Any more forms, parts or lists might not have numbers of 31 bits.
  static constexpr std::uint64_t most_numbered_bytes = std::uint64_t{16} << 30;

  void poll() {
    const std::uint64_t bytes = positions_.bytes();
    if (bytes > most_numbered_bytes) throw SizeLimitReached();
    if (control_.expired() || bytes / 2 > eighth_) throw LimitReached();
    answer_.nodes = search_.nodes();
    if (progress_.is_due()) progress_.report(answer_);
  }

  Sum sum_of(const Piece<Words>& unreduced) {
    return positions_.plus({}, positions_.rules().reduced(unreduced, unreduced.vertices));
  }

  /// On the graph as given, not as reduced, so that each move is one that a player can make.
  typename Search<Words>::Options first_moves() {
    const Rules<Words>& rules = positions_.rules();
    typename Search<Words>::Options options;
    rules.for_each_move(rules.whole(), [&](Take take) {
      search_.add(options, sum_of(rules.after(rules.whole(), take)), {0, take});
    });
    search_.look_up(options);
    return options;
  }

  void list_moves() {
    const Rules<Words>& rules = positions_.rules();
    rules.for_each_move(rules.whole(), [&](Take take) {
      answer_.moves.push_back({.vertices = vertices_of(take)});
    });
  }

  void find_value(const Sum& whole) {
    unsigned value = 0;
    for (; !search_.is_worth(whole, value); ++value) {
      answer_.wins = true;
      answer_.ruled_out.push_back(value);
      if (question_.outcome_only) return find_winning_move();
    }
    if (value > 0) find_winning_move();
    answer_.wins = value > 0;
    answer_.grundy = value;
    answer_.ruled_out.clear();
  }

  void find_winning_move() {
    auto options = first_moves();
    if (const auto option = search_.option_worth(options, 0); option && option->step.take) {
      answer_.winning_vertices = vertices_of(*option->step.take);
    }
  }

  void find_values_left() {
    auto move = answer_.moves.begin();
    for (const auto& option : first_moves()) {
      move->wins = search_.is_worth(option.sum, 0);
      if (move->wins == true || !question_.outcome_only) {
        unsigned value = 0;
        while (!search_.is_worth(option.sum, value)) ++value;
        move->grundy = value;
      }
      ++move;
    }
  }

  void prove(const Sum& whole, const Sink& write) {
    write(formatted("small {}", question_.small));
    Prover<Words> prover(search_, positions_, eighth_, write);
    if (answer_.grundy) {
      prover.prove_worth(whole, *answer_.grundy);
    } else {
      prover.prove_not_worth(whole, 0);
    }
  }

  const Question& question_;
  std::size_t eighth_;
  SearchControl control_;
  ProgressReporter<GrundyAnswer> progress_;
  Positions<Words> positions_;
  Search<Words> search_;
  GrundyAnswer answer_;
};

}  // namespace

GrundyAnswer solve(const Question& question, const SearchLimits& limits,
                   const std::function<void(const GrundyAnswer&)>& report, const Sink& write) {
  if (question.game.vertex_count() <= 64) return Solver<1>(question, limits, report).run(write);
  return Solver<4>(question, limits, report).run(write);
}

}  // namespace gridlock::misere
