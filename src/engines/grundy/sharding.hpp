// One shard's share of a search. All shards walk the same top of the tree and deal out its options
// in the same way; each searches its own, and only looks up the others. Facts are added by the
// search alone, so nothing here can change an answer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "engines/grundy/search.hpp"
#include "gridlock/grundy.hpp"

namespace gridlock::grundy {

template <template <int> typename Game>
class ShardSearch {
 public:
  using Top = Search<Game, widest>;
  using Position = typename Top::Position;

  ShardSearch(Top& search, GrundyShard shard)
      : search_(search), own_(shard.number - 1), everyone_{0, shard.count} {}

  // Each takes a reduced position, and returns false if the rest is up to other shards.

  [[gnu::cold]] bool find_outcome(const Position& position) {
    return is_worth(position, 0, everyone_).has_value();
  }

  /// Stops at the first value that no option of its own leaves, since that may be the answer.
  [[gnu::cold]] bool find_value(const Position& position) {
    const Sum sum = with_one_part(look_up(position));
    for (unsigned guess = 0; !sum.parts.empty() && !facts_of(sum.parts[0]).has_value(); ++guess) {
      if (!settle(sum.parts[0], guess, everyone_)) return false;
    }
    return true;
  }

 private:
  /// Shards with consecutive numbers, from 0, that share a question.
  struct Team {
    std::size_t first;
    std::size_t size;

    [[nodiscard]] bool has(std::size_t shard) const { return shard - first < size; }

    /// Who takes one of `count` options: one shard, or several if there are enough.
    [[nodiscard]] Team for_option(std::size_t at, std::size_t count) const {
      if (count >= size) return {first + at % size, 1};
      return {first + at * size / count, (at + 1) * size / count - at * size / count};
    }
  };

  /// `known` plus the parts that have no value yet, the hardest last.
  struct Sum {
    unsigned known;
    std::vector<Part<Position>> parts;
  };

  [[nodiscard]] Facts facts_of(const Part<Position>& part) const {
    return search_.tables().facts_of(part);
  }

  Sum look_up(const Position& position) {
    Option& whole = search_.split(position, scratch_);
    scratch_.look_up(search_.tables(), whole);
    scratch_.weigh(search_.game());
    const auto parts = scratch_.parts_of(whole);
    return {whole.known, {parts.begin(), parts.end()}};
  }

  /// Only the hardest part is shared: each shard solves the others for itself.
  Sum with_one_part(Sum sum) {
    for (; sum.parts.size() > 1; sum.parts.erase(sum.parts.begin())) {
      sum.known ^= search_.settle(sum.parts[0].position, sum.parts[0].key, any_value).value();
    }
    return sum;
  }

  /// Nothing if that is up to other shards.
  std::optional<bool> is_worth(const Position& position, unsigned wanted, Team team) {
    Sum sum = look_up(position);
    if (team.has(own_)) sum = with_one_part(std::move(sum));
    wanted ^= sum.known;
    if (sum.parts.empty()) return wanted == 0;
    if (sum.parts.size() > 1 || !settle(sum.parts[0], wanted, team)) return std::nullopt;
    const Facts facts = facts_of(sum.parts[0]);
    return facts.has_value() && facts.value() == wanted;
  }

  /// Returns whether it is now known if the part is worth `guess`.
  bool settle(const Part<Position>& part, unsigned guess, Team team) {
    if (facts_of(part).settles(guess)) return true;
    const bool is_ready = team.size == 1 ? team.has(own_) : share_out(part, guess, team);
    if (is_ready) search_.settle(part.position, part.key, guess);
    return is_ready;
  }

  /// Returns whether enough is known of the part's options to settle it at once.
  [[gnu::cold]] bool share_out(const Part<Position>& part, unsigned guess, Team team) {
    const std::vector<Position> options = distinct_options(part.position);
    if (scratch_.look_up_all(search_.tables()).rules_out(guess)) return true;
    bool all_failed = true;
    for (std::size_t at = 0; at < options.size(); ++at) {
      const auto found = is_worth(options[at], guess, team.for_option(at, options.size()));
      if (found.value_or(false)) return true;
      all_failed &= found.has_value();
    }
    if (!all_failed) return false;
    for (unsigned less = 0; less < guess; ++less) {
      if (!settle(part, less, team)) return false;
    }
    return true;
  }

  /// Easiest first, with no thought of what is known, which differs from shard to shard. Leaves
  /// every option in `scratch_`.
  [[gnu::cold]] std::vector<Position> distinct_options(const Position& part) {
    search_.list_moves(part, scratch_);
    scratch_.weigh(search_.game());
    std::ranges::stable_sort(scratch_.options, {}, [&](const Option& option) {
      if (option.part_count == 0) return 0;
      return scratch_.parts_of(option).back().difficulty +
             Game<widest>::ordering.of_question({}, option.known);
    });
    std::set<std::pair<unsigned, std::multiset<Position>>> seen;
    std::vector<Position> options;
    for (const Option& option : scratch_.options) {
      std::multiset<Position> keys;
      for (const Part<Position>& left : scratch_.parts_of(option)) keys.insert(left.key);
      if (seen.emplace(option.known, std::move(keys)).second) {
        options.push_back(search_.game().after(part, option.move));
      }
    }
    return options;
  }

  Top& search_;
  std::size_t own_;
  Team everyone_;
  typename Top::List scratch_;
};

}  // namespace gridlock::grundy
