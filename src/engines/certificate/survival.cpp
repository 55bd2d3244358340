// Every check throws InvalidArgument with the first fault that it finds.
#include "engines/certificate/survival.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/json/flat_json.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "draw/grid/cells.hpp"
#include "engines/certificate/survival_rules.hpp"

namespace gridlock {
namespace {

using SurvivalCells = SurvivalRules::Cells;

/// Whether the piece can be placed so that the board left passes the test.
template <typename Test>
bool can_reach(const SurvivalRules& rules, SurvivalCells board, std::size_t piece,
               const Test& test) {
  return std::ranges::any_of(rules.places(piece), [&](SurvivalCells place) {
    return (board & place) == 0 && test(rules.without_full_lines(board | place));
  });
}

std::string check_forever(const SurvivalRules& rules, const FlatJson& json, SurvivalCells start) {
  std::vector<SurvivalCells> safe;
  json.for_each("safe", [&](std::string_view text) { safe.push_back(rules.board_from(text)); });
  std::ranges::sort(safe);
  safe.erase(std::unique(safe.begin(), safe.end()), safe.end());
  const auto is_safe = [&](SurvivalCells board) { return std::ranges::binary_search(safe, board); };
  if (!is_safe(start)) throw InvalidArgument("the start is not among the safe boards");
  for (const SurvivalCells board : safe) {
    for (std::size_t piece = 0; piece < rules.pieces(); ++piece) {
      if (can_reach(rules, board, piece, is_safe)) continue;
      throw InvalidArgument(
          formatted("on board {}, piece {} has no place that leads to a safe board",
                    SurvivalRules::text_of(board), piece));
    }
  }
  return formatted("the player lasts for ever, within {}", counted(safe.size(), "safe board"));
}

/// A claim about some number of pieces rests only on claims about one fewer, so by induction all
/// are true once each follows from those.
class LossCheck {
 public:
  LossCheck(const SurvivalRules& rules, const FlatJson& json)
      : rules_(rules), json_(json), can_(claims_in(can_list)), cannot_(claims_in(cannot_list)) {}

  [[nodiscard]] std::string check(SurvivalCells start) const {
    const std::uint64_t placed = json_.number("placed");
    if (!can_place(start, placed)) {
      throw InvalidArgument(formatted("nothing shows that the player can place {}", placed));
    }
    if (!cannot_place(start, placed + 1)) {
      throw InvalidArgument(formatted("nothing shows that the player cannot place {}", placed + 1));
    }
    json_.for_each(can_list, [this](std::string_view text) { check_can(text); });
    json_.for_each(cannot_list, [this](std::string_view text) { check_cannot(text); });
    return formatted("the player can be sure of {} and no more, by {}", counted(placed, "piece"),
                     counted(can_.size() + cannot_.size(), "claim"));
  }

 private:
  static constexpr std::string_view can_list = "can_place";
  static constexpr std::string_view cannot_list = "cannot_place";
  /// Claims about so few pieces are not listed, but worked out.
  static constexpr std::uint64_t most_unlisted = 2;
  static constexpr std::uint64_t max_count = UINT32_MAX;

  struct Claim {
    std::uint64_t count;
    SurvivalCells board;
    std::size_t piece;
  };
  using Claims = std::vector<std::pair<std::uint64_t, SurvivalCells>>;

  /// "COUNT BOARD", or in the opponent's list "COUNT BOARD PIECE".
  [[nodiscard]] Claim claim_from(std::string_view text, std::string_view list) const {
    std::string_view rest = text;
    const auto word = [&rest] {
      const std::string_view first = rest.substr(0, rest.find(' '));
      rest.remove_prefix(std::min(first.size() + 1, rest.size()));
      return first;
    };
    const std::uint64_t count = whole_number(word()).value_or(0);
    const std::string_view board = word();
    const std::uint64_t piece = list == can_list ? 0 : whole_number(word()).value_or(UINT64_MAX);
    if (count <= most_unlisted || count > max_count || piece >= rules_.pieces() || !rest.empty()) {
      throw InvalidArgument(formatted("{} is not a claim for '{}'", in_quotes(text), list));
    }
    return {count, rules_.board_from(board), static_cast<std::size_t>(piece)};
  }

  [[nodiscard]] Claims claims_in(std::string_view list) const {
    Claims claims;
    json_.for_each(list, [&](std::string_view text) {
      const Claim claim = claim_from(text, list);
      claims.emplace_back(claim.count, rules_.least_image(claim.board));
    });
    std::ranges::sort(claims);
    return claims;
  }

  [[nodiscard]] bool is_listed(const Claims& claims, SurvivalCells board,
                               std::uint64_t count) const {
    return std::ranges::binary_search(claims, std::pair(count, rules_.least_image(board)));
  }

  [[nodiscard]] bool can_place(SurvivalCells board, std::uint64_t count) const {
    if (count > most_unlisted) return is_listed(can_, board, count);
    if (count == 1) return takes_every_piece(board);
    return count == 0 || answers_every_piece(board, count);
  }

  [[nodiscard]] bool takes_every_piece(SurvivalCells board) const {
    for (std::size_t piece = 0; piece < rules_.pieces(); ++piece) {
      const std::vector<SurvivalCells>& places = rules_.places(piece);
      // From the end, since earlier moves were tried from the start.
      const auto is_free = [board](SurvivalCells place) { return (board & place) == 0; };
      if (last_free_[piece] != 0 && is_free(last_free_[piece])) continue;
      const auto found = std::find_if(places.rbegin(), places.rend(), is_free);
      if (found == places.rend()) return false;
      last_free_[piece] = *found;
    }
    return true;
  }

  [[nodiscard]] bool cannot_place(SurvivalCells board, std::uint64_t count) const {
    return count > most_unlisted ? is_listed(cannot_, board, count) : !can_place(board, count);
  }

  [[nodiscard]] bool answers_every_piece(SurvivalCells board, std::uint64_t count) const {
    const auto holds = [&](SurvivalCells after) { return can_place(after, count - 1); };
    for (std::size_t piece = 0; piece < rules_.pieces(); ++piece) {
      if (!can_reach(rules_, board, piece, holds)) return false;
    }
    return true;
  }

  void check_can(std::string_view text) const {
    const Claim claim = claim_from(text, can_list);
    if (!answers_every_piece(claim.board, claim.count)) refuse(text, can_list);
  }

  void check_cannot(std::string_view text) const {
    const Claim claim = claim_from(text, cannot_list);
    const auto escapes = [&](SurvivalCells after) { return !cannot_place(after, claim.count - 1); };
    if (can_reach(rules_, claim.board, claim.piece, escapes)) refuse(text, cannot_list);
  }

  [[noreturn]] static void refuse(std::string_view claim, std::string_view list) {
    throw InvalidArgument(
        formatted("the claim {} in '{}' does not follow", in_quotes(claim, 60), list));
  }

  const SurvivalRules& rules_;
  const FlatJson& json_;
  Claims can_;
  Claims cannot_;
  /// For each piece, the place that was free last time and is likely to be again, or 0.
  mutable std::array<SurvivalCells, SurvivalRules::max_pieces> last_free_{};
};

/// More than `survive` ever writes.
constexpr std::size_t longest_list_shown = 1 << 17;

std::string check_survival(const FlatJson& json) {
  const std::uint64_t rows = json.number("rows");
  const std::uint64_t columns = json.number("cols");
  if (rows == 0 || columns == 0 || columns > SurvivalRules::max_cells / rows) {
    throw InvalidArgument(
        formatted("the board must have from 1 to {} cells", SurvivalRules::max_cells));
  }
  std::vector<std::string> drawings;
  json.for_each("pieces", [&drawings](std::string_view drawing) {
    if (drawings.size() == SurvivalRules::max_pieces) {
      throw InvalidArgument(formatted("there are more than {} pieces", drawings.size()));
    }
    drawings.emplace_back(drawing);
  });
  if (drawings.empty()) throw InvalidArgument("there are no pieces");
  const Size size{static_cast<std::int64_t>(rows), static_cast<std::int64_t>(columns)};
  const SurvivalRules rules(size, drawings);
  const SurvivalCells start = rules.board_from(json.text("start"));
  if (rules.without_full_lines(start) != start) throw InvalidArgument("the start has a full line");

  const std::string& result = json.text("result");
  if (result != "forever" && result != "loses") {
    throw InvalidArgument(formatted("{} is not a result", in_quotes(result)));
  }
  // The game is spelled out, since a proof is only as good as the question that it answers.
  return formatted("on {} from {}, with the pieces {}, {}", to_text(size),
                   start == 0 ? "empty" : "board " + SurvivalRules::text_of(start),
                   in_quotes(joined(drawings, ","), longest_list_shown),
                   result == "forever" ? check_forever(rules, json, start)
                                       : LossCheck(rules, json).check(start));
}

}  // namespace

void check_survival_start(std::string_view start) {
  const FlatJson json(start);
  if (json.has_text("format") || !is_json_cut_short(start)) return (void)verify_survival(start);
  // Fields may come in any order, but only these are long enough to keep the format from the start.
  if (json.has("safe") || json.has("can_place") || json.has("cannot_place")) return;
  throw Error("this is not a certificate: its JSON has no 'format' near the start");
}

Verification verify_survival(std::string_view text) {
  const FlatJson json(text);
  if (!json.has_text("format")) {
    throw Error("this is not a certificate: " +
                (json.fault().empty() ? "its JSON has no 'format'" : json.fault()));
  }
  if (json.text("format") != "gridlock-survival-1") {
    throw Error(formatted("this gridlock does not know the certificate format {}",
                          in_quotes(json.text("format"))));
  }
  if (!json.fault().empty()) return {false, json.fault()};
  try {
    return {true, check_survival(json)};
  } catch (const InvalidArgument& fault) {
    return {false, fault.what()};
  }
}

}  // namespace gridlock
