// Puts a question to the search, whichever game it plays. What only steers the search is marked
// cold, here and in the prover and the shards, so that the compiler spends its time elsewhere.
#pragma once

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

#include "engines/grundy/engine.hpp"
#include "engines/grundy/prover.hpp"
#include "engines/grundy/search.hpp"
#include "engines/grundy/sharding.hpp"

namespace gridlock::grundy {

template <template <int> typename Game>
class EngineOf final : public Engine {
 public:
  using Layout = typename Game<widest>::Layout;

  /// `bits` has the bit of each vertex.
  [[gnu::cold]] EngineOf(const GrundyQuestion& question, Layout layout, std::vector<int> bits,
                         Word number)
      : question_(question),
        layout_(std::move(layout)),
        bits_(std::move(bits)),
        number_(number),
        widths_(layout_) {
    for (const int bit : bits_) board_[0] |= Bits<widest>::only(bit);
    if (!question.each_move) return;
    widths_.game.for_each_move(board_, [&](Move move) { moves_.push_back(move); });
    std::ranges::sort(moves_, {}, [&](Move move) { return vertices_of(move); });
    for (const Move move : moves_) found_.moves.push_back({.vertices = vertices_of(move)});
  }

  [[gnu::cold]] void solve(Worker& worker) override {
    Top search(widths_, worker, number_);
    if (question_.shard && !do_share(search, *question_.shard)) return;
    if (!locked([&] { return found_.wins; })) solve_board(search);
    for (std::size_t at = locked([&] { return moves_done_; }); at < moves_.size(); ++at) {
      const auto value = as_asked(search, widths_.game.after(board_, moves_[at]));
      locked([&] {
        found_.moves[at].grundy = value;
        found_.moves[at].wins = value == 0U;
        moves_done_ = std::max(moves_done_, at + 1);
      });
    }
  }

  [[nodiscard, gnu::cold]] GrundyAnswer answer(Worker& worker) const override {
    GrundyAnswer so_far = locked([&] { return found_; });
    if (so_far.wins) return so_far;
    const Top search(widths_, worker, number_);
    typename Top::List list;
    Option& whole = search.split(widths_.game.reduced(board_), list);
    list.look_up(search.tables(), whole);
    if (whole.part_count != 1) return so_far;
    for (unsigned value = 0; value < Facts::mask_size; ++value) {
      if (!list.parts_of(whole)[0].facts.rules_out(value)) continue;
      so_far.ruled_out.push_back(value ^ whole.known);
      if (value == whole.known) so_far.wins = true;
    }
    std::ranges::sort(so_far.ruled_out);
    return so_far;
  }

  [[gnu::cold]] std::string prove(Worker& worker, const Sink& write) override {
    Top search(widths_, worker, number_);
    Prover<Game, widest> prover(search, layout_, write);
    if (!question_.outcome_only || !winning_move_) {
      return "grundy " + std::to_string(prover.prove_parts(widths_.game.reduced(board_)));
    }
    if (prover.prove_parts(widths_.game.after(board_, *winning_move_)) != 0) throw Contradiction();
    return "wins " + typename Layout::Claim(layout_, board_[0], {}, 0).word_for(*winning_move_);
  }

 private:
  using Top = Search<Game, widest>;
  using Position = typename Top::Position;

  auto locked(const auto& action) const {
    const std::scoped_lock lock(mutex_);
    return action();
  }

  /// The value, unless it is above 0 and only the outcome was asked.
  std::optional<unsigned> as_asked(Top& search, const Position& position) const {
    if (!question_.outcome_only) return search.value_of(position);
    return search.is_worth(position, 0) ? std::optional(0U) : std::nullopt;
  }

  /// Returns whether nothing is left for other shards.
  bool do_share(Top& search, const GrundyShard& share) const {
    ShardSearch<Game> shard(search, share);
    const Position whole = widths_.game.reduced(board_);
    return question_.outcome_only ? shard.find_outcome(whole) : shard.find_value(whole);
  }

  void solve_board(Top& search) {
    const std::optional<unsigned> value = as_asked(search, widths_.game.reduced(board_));
    // On the board as given, not as reduced, so that the move is one that a player can make.
    const auto move = value == 0U ? std::nullopt : search.move_leaving(board_, 0);
    if (value != 0U && !move) throw Contradiction();

    const std::scoped_lock lock(mutex_);
    if (found_.wins) return;
    found_.grundy = value;
    found_.wins = move.has_value();
    winning_move_ = move;
    if (move) found_.winning_vertices = vertices_of(*move);
  }

  [[nodiscard]] std::vector<int> vertices_of(Move move) const {
    std::vector<int> vertices;
    for (int vertex = 0; vertex < std::ssize(bits_); ++vertex) {
      if (bits_[vertex] == move.first || bits_[vertex] == move.second) vertices.push_back(vertex);
    }
    return vertices;
  }

  const GrundyQuestion& question_;
  Layout layout_;
  std::vector<int> bits_;
  Word number_;
  Widths<Game, widest> widths_;
  Position board_{};
  /// Those whose values were asked for.
  std::vector<Move> moves_;

  mutable std::mutex mutex_;
  GrundyAnswer found_;
  std::optional<Move> winning_move_;
  std::size_t moves_done_ = 0;
};

}  // namespace gridlock::grundy
