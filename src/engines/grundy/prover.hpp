// Picks from the tables the claims that a certificate needs, and searches again for any that were
// forgotten. docs/grundy-certificates.md has the format.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "base/io/output.hpp"
#include "engines/grundy/engine.hpp"
#include "engines/grundy/search.hpp"

namespace gridlock::grundy {

/// As in the search, a part that fits in half as many words is handed down.
template <template <int> typename Game, int Words>
class Prover {
 public:
  using Position = typename Game<Words>::Position;
  using Layout = typename Game<Words>::Layout;
  using Claim = typename Layout::Claim;

  Prover(Search<Game, Words>& search, const Layout& layout, const Sink& write)
      : search_(search),
        layout_(layout),
        write_(write),
        narrower_(search.narrower(), layout, write) {}

  /// Writes a claim for each part of a reduced position, and returns its value.
  [[gnu::cold]] unsigned prove_parts(const Position& position) {
    const Option whole = search_.split(position, scratch_);
    const auto found = scratch_.parts_of(whole);
    unsigned value = whole.known;
    for (const Part<Position>& part : std::vector(found.begin(), found.end())) {
      value ^= prove(part.position, part.key, part.mirrored);
    }
    return value;
  }

  [[gnu::cold]] unsigned prove(const Position& part, const Position& key, bool mirrored) {
    if constexpr (Words > 1) {
      if (const Game<Words>& game = search_.game(); game.fits_narrower(part[0])) {
        return narrower_.prove(narrowed(part, game.rows_above(part[0])), narrowed(key, 0),
                               mirrored);
      }
    }
    const Entry entry = search_.tables().entry_of(key);
    if ((entry.facts().word & Facts::written) != 0) return entry.facts().value();
    const unsigned value = mirrored ? 0 : search_.settle(part, key, any_value).value();
    const Bits<Words> marked = part.size() > 1 ? part.back() : Bits<Words>();
    Claim claim(layout_, part[0].template resized<widest>(), marked.template resized<widest>(),
                value);
    if (!mirrored) argue(part, value, claim);
    write_(claim.line());
    entry.add(Facts::of_value(value) | Facts::written);
    return value;
  }

 private:
  /// A move, and what proving the value that it leaves would add to the certificate.
  struct Choice {
    std::optional<Move> move;
    float cost = HUGE_VALF;
  };

  [[gnu::cold]] void argue(const Position& part, unsigned value, Claim& claim) {
    const Game<Words>& game = search_.game();
    std::vector<Move> witnesses;
    for (unsigned less = 0; less < value; ++less) {
      auto move = cheapest_move(part, less).move;
      if (!move) move = search_.move_leaving(part, less);
      if (!move) throw Contradiction();
      witnesses.push_back(*move);
    }
    for (const Move move : witnesses) prove_parts(game.after(part, move));
    game.for_each_move(part, [&](Move move) {
      const Position rest = game.after(part, move);
      const bool is_witness = std::ranges::count(witnesses, move) > 0;
      const auto reply = is_witness ? std::nullopt : reply_in(rest, value);
      if ((prove_parts(reply ? game.after(rest, *reply) : rest) == value) != reply.has_value()) {
        throw Contradiction();
      }
      claim.add(move, reply);
    });
  }

  /// A move back to `value`, or nothing if it is better to prove the value of `rest` itself.
  std::optional<Move> reply_in(const Position& rest, unsigned value) {
    const float direct = appraise(search_.split(rest, scratch_)).second;
    if (direct == 0) return std::nullopt;
    const Choice reply = cheapest_move(rest, value);
    if (reply.cost < direct) return reply.move;
    return direct < HUGE_VALF ? std::nullopt : search_.move_leaving(rest, value);
  }

  /// Among the moves that are known to leave `wanted`.
  Choice cheapest_move(const Position& position, unsigned wanted) {
    search_.list_moves(position, scratch_);
    Choice best;
    for (Option& option : scratch_.options) {
      scratch_.cancel_pairs(option);
      const auto [value, cost] = appraise(option);
      if (value == wanted && cost < best.cost) best = {option.move, cost};
    }
    return best;
  }

  /// The value of an option in `scratch_`, and its cost, which is infinite if it is not known.
  std::pair<unsigned, float> appraise(const Option& option) {
    unsigned value = option.known;
    float cost = 0;
    for (const Part<Position>& part : scratch_.parts_of(option)) {
      const Facts facts = search_.tables().facts_of(part.key, part.home);
      if (!facts.has_value() && !part.mirrored) return {0, HUGE_VALF};
      value ^= part.mirrored ? 0 : facts.value();
      if ((facts.word & Facts::written) != 0) continue;
      cost += part.mirrored ? 1 : cost_at(search_.game().difficulty(part.position));
    }
    return {value, cost};
  }

  Search<Game, Words>& search_;
  const Layout& layout_;
  const Sink& write_;
  Prover<Game, Words / 2> narrower_;
  OptionList<Game<Words>, Words> scratch_;
};

template <template <int> typename Game>
class Prover<Game, 0> {
 public:
  Prover(Search<Game, 0>& /*search*/, const auto& /*layout*/, const Sink& /*write*/) {}
};

}  // namespace gridlock::grundy
