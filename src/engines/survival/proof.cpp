#include "engines/survival/proof.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "base/text/format.hpp"
#include "engines/certificate/verify.hpp"
#include "engines/survival/pieces.hpp"

namespace gridlock::survival {
namespace {

/// The verifier works out claims of fewer pieces for itself.
constexpr int least_listed_count = 3;

std::string hexadecimal(Board board) {
  if (high_half(board) == 0) return formatted("{:x}", low_half(board));
  return formatted("{:x}{:016x}", high_half(board), low_half(board));
}

class ProofWriter {
 public:
  ProofWriter(const Rules& rules, std::string_view result, const Sink& sink) : output_(sink) {
    output_.write(formatted(R"({{"format":"gridlock-survival-1","result":"{}","rows":{},"cols":{})",
                            result, rules.rows(), rules.columns()));
    list("pieces", [&] {
      for (const PieceMask& mask : rules.piece_masks()) item(drawing_of(mask.piece));
    });
    field("start", '"' + hexadecimal(rules.start()) + '"');
  }

  void field(std::string_view name, std::string_view value) {
    output_.write(formatted(",\n\"{}\":{}", name, value));
  }

  /// A list of the strings that `fill` passes to `item`, one to a line.
  template <typename Fill>
  void list(std::string_view name, const Fill& fill) {
    field(name, "[");
    separator_ = "\n";
    fill();
    output_.write("]");
  }

  void item(std::string_view text) {
    output_.write(formatted("{}\"{}\"", std::exchange(separator_, ",\n"), text));
    item_bytes_ += text.size() + 4;
    if (item_bytes_ > max_certificate_bytes - room_for_fields) throw SizeLimitReached();
  }

  void finish() {
    output_.write("}\n");
    output_.flush();
  }

 private:
  static constexpr std::size_t room_for_fields = 1024;

  Output output_;
  std::size_t item_bytes_ = 0;
  std::string_view separator_;
};

/// The boards that one side's strategy reaches with the same number of pieces still to come. Of
/// those that a symmetry joins, one is kept.
class Layer {
 public:
  struct Entry {
    Board key;
    Board board;
    std::size_t last_piece;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  Layer(const Rules& rules, std::uint64_t memory)
      : rules_(&rules), most_entries_(memory / sizeof(Entry) / 4) {}

  void add(Board board, std::size_t last_piece) {
    entries_.push_back({rules_->canonical(board), board, last_piece});
    if (entries_.size() < next_tidying_) return;
    next_tidying_ = 2 * distinct().size() + first_tidying;
    if (entries_.size() > most_entries_) throw LimitReached();
  }

  const std::vector<Entry>& distinct() {
    std::ranges::sort(entries_);
    entries_.erase(std::ranges::unique(entries_, {}, &Entry::key).begin(), entries_.end());
    return entries_;
  }

 private:
  static constexpr std::size_t first_tidying = 4096;

  const Rules* rules_;
  std::uint64_t most_entries_;
  std::vector<Entry> entries_;
  std::size_t next_tidying_ = first_tidying;
};

class LossProver {
 public:
  LossProver(const Rules& rules, const PortfolioResult& result, const SearchControl& control,
             std::uint64_t memory, const Sink& sink)
      : rules_(rules),
        result_(result),
        control_(control),
        memory_(memory),
        writer_(rules, "loses", sink) {}

  void write() {
    const auto placed = static_cast<int>(result_.answer.at_least);
    writer_.field("placed", std::to_string(placed));
    writer_.list("can_place", [&] { walk(placed, &LossProver::claim_for_player); });
    writer_.list("cannot_place", [&] { walk(placed + 1, &LossProver::claim_for_opponent); });
    writer_.finish();
  }

 private:
  /// `claim` writes an entry's claim, and adds the boards that it rests on to the next layer.
  void walk(int first_count, void (LossProver::*claim)(const Layer::Entry&, int, Layer&)) {
    Layer layer(rules_, memory_);
    layer.add(rules_.start(), result_.killer);
    for (int count = first_count; count >= least_listed_count; --count) {
      Layer next(rules_, memory_);
      for (const Layer::Entry& entry : layer.distinct()) {
        if (control_.expired()) throw LimitReached();
        (this->*claim)(entry, count, next);
      }
      layer = std::move(next);
    }
  }

  void claim_for_player(const Layer::Entry& entry, int count, Layer& next) {
    writer_.item(formatted("{} {}", count, hexadecimal(entry.board)));
    if (count == least_listed_count) return;
    for (std::size_t piece = 0; piece < rules_.piece_masks().size(); ++piece) {
      const int anchor = proved(result_.perfect_play->place_for(entry.board, piece, count));
      next.add(rules_.after(entry.board, piece, anchor), piece);
    }
  }

  void claim_for_opponent(const Layer::Entry& entry, int count, Layer& next) {
    const std::size_t piece =
        proved(result_.perfect_play->piece_against(entry.board, count, entry.last_piece));
    writer_.item(formatted("{} {} {}", count, hexadecimal(entry.board), piece));
    if (count == least_listed_count) return;
    for (Board rest = rules_.piece_masks()[piece].fits(entry.board); rest != 0; rest &= rest - 1) {
      next.add(rules_.after(entry.board, piece, first_of(rest)), piece);
    }
  }

  const Rules& rules_;
  const PortfolioResult& result_;
  const SearchControl& control_;
  std::uint64_t memory_;
  ProofWriter writer_;
};

}  // namespace

void write_forever_proof(const Rules& rules, const Strategy& strategy, const Sink& sink) {
  ProofWriter writer(rules, "forever", sink);
  writer.list("safe", [&] {
    for (const Board board : strategy.boards) writer.item(hexadecimal(board));
  });
  writer.finish();
}

void write_loss_proof(const Rules& rules, const PortfolioResult& result,
                      const SearchControl& control, std::uint64_t memory, const Sink& sink) {
  LossProver(rules, result, control, memory, sink).write();
}

}  // namespace gridlock::survival
