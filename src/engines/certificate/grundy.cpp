#include "engines/certificate/grundy.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "draw/grid/cells.hpp"
#include "draw/grid/drawing.hpp"
#include "engines/certificate/grundy_graph.hpp"
#include "engines/certificate/grundy_position.hpp"
#include "engines/certificate/misere_claims.hpp"
#include "engines/graph/graph6.hpp"

namespace gridlock::certificate {
namespace {

[[noreturn]] void reject(const std::string& cause) { throw InvalidArgument(cause); }

/// Removes the next word from `line`; empty at its end.
std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find(' '));
  line.remove_prefix(std::min(word.size() + 1, line.size()));
  return word;
}

std::uint64_t value_in(std::string_view word) {
  const auto value = whole_number(word);
  if (!value) reject(formatted("{} is not a value", in_quotes(word)));
  return *value;
}

/// Accepts claims one by one, each on the strength of those before it.
template <typename Game>
class Claims {
 public:
  using Position = typename Game::Position;

  explicit Claims(Game game) : game_(std::move(game)) {}

  void check(std::string_view line) {
    const Position part = game_.position_in(take_word(line));
    if (part.empty()) reject("the position has no cells");
    const std::uint64_t value = value_in(take_word(line));
    if (std::string_view rest = line; take_word(rest) != Game::strategy_word) {
      check_moves(part, value, line);
    } else if (value != 0 || !game_.is_lost_by_strategy(part, rest)) {
      reject("the mirror strategy does not give this value");
    }
    proved_[game_.name_of(part)] = value;
  }

  void check_value(const Position& whole, std::uint64_t value) const {
    // A pairing may span several parts.
    const auto claimed = whole.empty() ? proved_.end() : proved_.find(game_.name_of(whole));
    if ((claimed == proved_.end() ? value_of(whole) : claimed->second) != value) {
      reject(formatted("the board is not shown to be worth {}", value));
    }
  }

  void check_win(const Position& whole, std::string_view move) const {
    const auto play = game_.play_named(whole, move);
    if (!play || !game_.is_legal(whole, *play) || value_of(game_.after(whole, *play)) != 0U) {
      reject(formatted("{} is not shown to be a winning move", in_quotes(move)));
    }
  }

 private:
  /// The XOR of the values of the parts. Equal parts cancel, whatever they are worth.
  [[nodiscard]] std::optional<std::uint64_t> value_of(const Position& position) const {
    std::uint64_t value = 0;
    std::vector<typename Game::Name> unpaired;
    for (const Position& part : game_.parts(game_.reduced(position))) {
      if (const auto outright = game_.value_outright(part)) {
        value ^= *outright;
        continue;
      }
      const auto name = game_.name_of(part);
      if (const auto found = proved_.find(name); found != proved_.end()) {
        value ^= found->second;
      } else if (std::erase(unpaired, name) == 0) {
        unpaired.push_back(name);
      }
    }
    return unpaired.empty() ? std::optional(value) : std::nullopt;
  }

  /// `value` is the least that no move leaves. A move does not leave it if it is known to leave
  /// something else, or if a reply leaves it.
  void check_moves(const Position& part, std::uint64_t value, std::string_view replies) const {
    std::set<std::uint64_t> left;
    int number = 0;
    for (const auto& play : game_.plays(part)) {
      ++number;
      const std::string_view reply = take_word(replies);
      if (reply.empty()) reject(formatted("move {} is not dealt with", number));
      const Position rest = game_.reduced(game_.after(part, play));
      if (reply == "-") {
        const auto worth = value_of(rest);
        if (!worth || *worth == value) {
          reject(formatted("move {} is not shown to leave anything but {}", number, value));
        }
        left.insert(*worth);
        continue;
      }
      const auto answer = game_.play_named(part, reply);
      if (!answer || !game_.is_legal(rest, *answer)) {
        reject(formatted("{} is no legal reply to move {}", in_quotes(reply), number));
      }
      if (value_of(game_.after(rest, *answer)) != value) {
        reject(formatted("the reply to move {} is not shown to leave {}", number, value));
      }
    }
    if (!replies.empty()) reject("there are more replies than moves");
    for (std::uint64_t less = 0; less < value; ++less) {
      if (!left.contains(less)) reject(formatted("no move is shown to leave {}", less));
    }
  }

  Game game_;
  std::unordered_map<typename Game::Name, std::uint64_t> proved_;
};

class SealedLines {
 public:
  explicit SealedLines(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] bool at_end() const { return rest_.find_first_not_of(" \t\r\n") == npos; }
  [[nodiscard]] const Seal& seal_before_last() const { return seal_; }

  /// The next line that is not blank, without the blanks around it.
  std::string_view next() {
    if (!last_.empty()) seal_.add_line(last_);
    if (at_end()) reject("the certificate is cut short");
    for (last_ = {}; last_.empty(); ++number_) {
      last_ = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(last_.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
      last_ = last_.substr(0, last_.find_last_not_of(" \t") + 1);
    }
    last_.remove_prefix(last_.find_first_not_of(" \t"));
    return last_;
  }

  /// What follows `label` on the next line.
  std::string_view field(std::string_view label) {
    std::string_view line = next();
    if (take_word(line) != label) reject(formatted("expected '{}'", label));
    return line;
  }

 private:
  static constexpr std::size_t npos = std::string_view::npos;

  std::string_view rest_;
  std::string_view last_;
  std::size_t number_ = 0;
  Seal seal_;
};

/// The last line. Returns what the certificate has then shown.
std::string sealed(SealedLines& lines, std::string_view shown, std::size_t claims) {
  const std::string_view line = lines.next();
  if (line != lines.seal_before_last().line() || !lines.at_end()) {
    reject("the seal does not match: the certificate was altered");
  }
  return formatted("{} ({})", shown, counted(claims, "claim"));
}

/// The claims from `line` on, the conclusion and the seal. Returns what they show of `whole`.
template <typename Game>
std::string check_claims(SealedLines& lines, std::string_view line, Game game,
                         const typename Game::Position& whole) {
  Claims<Game> claims(std::move(game));
  std::size_t count = 0;
  for (; !line.starts_with("grundy ") && !line.starts_with("wins "); line = lines.next(), ++count) {
    claims.check(line);
  }
  std::string shown = "is won by the first player";
  if (take_word(line) == "wins") {
    claims.check_win(whole, line);
  } else {
    claims.check_value(whole, value_in(line));
    shown = formatted("has the Grundy value {}", value_in(line));
  }
  return sealed(lines, shown, count);
}

std::string check_misere_claims(SealedLines& lines, const VertexGame& game) {
  MisereClaims claims(game, value_in(lines.field("small")));
  std::size_t count = 0;
  std::string_view line = lines.next();
  for (; !line.starts_with("grundy ") && line != "wins"; line = lines.next()) {
    claims.check(line);
    if (!line.starts_with("form")) ++count;
  }
  if (take_word(line) == "wins") {
    if (!claims.game_is_not_worth(0)) reject("the first player is not shown to win");
    return sealed(lines, "is won by the first player in misère play", count);
  }
  const std::uint64_t value = value_in(line);
  if (!claims.game_is_worth(value)) {
    reject(formatted("the board is not shown to be worth {}", value));
  }
  return sealed(lines, formatted("has the Grundy value {} in misère play", value), count);
}

std::string check_on_vertices(SealedLines& lines, const VertexGame& game) {
  PlainGraph graph(game);
  std::string_view line = lines.next();
  for (; line.starts_with("symmetry "); line = lines.next()) {
    take_word(line);
    graph.add_symmetry(line);
  }
  const PlainGraph::Position whole = graph.whole();
  return check_claims(lines, line, std::move(graph), whole);
}

std::string check_grundy_proof(SealedLines& lines, std::string_view format) {
  const auto check_game = format == misere_format ? check_misere_claims : check_on_vertices;
  const MoveRule rule = parse_move_rule(lines.field("rule"));
  std::string_view text = lines.next();
  const std::string_view kind = take_word(text);
  if (format == misere_format) {
    if (!is_one_of(kind, "cells torus graph")) reject("expected 'cells', 'torus' or 'graph'");
  } else if (!is_one_of(kind, format == grundy_format ? "board" : "board cells torus graph")) {
    reject("expected 'board'");
  }
  if (kind == "graph") {
    const std::string shown = check_game(lines, game_on(rule, parse_graph6(text)));
    return formatted("{} on the graph {} {}", rule.name, text, shown);
  }
  const Drawing drawing = parse_drawing("the board", text);
  const Squares board = squares_of(drawing);
  const auto torus = kind == "torus" ? std::optional(drawing.size()) : std::nullopt;
  const std::string shown = kind == "board"
                                ? check_claims(lines, lines.next(), PlainGame(rule), board)
                                : check_game(lines, game_on(rule, drawing.cells_with('.'), torus));
  const bool is_full = drawing.cells_with('#').empty();
  return formatted("{} on {}{} {}", rule.name, torus ? "the torus " : "",
                   is_full ? to_text(drawing.size()) : drawing.inline_text(), shown);
}

}  // namespace

void Seal::add_line(std::string_view line) {
  const auto add = [this](char byte) {
    hash_ = (hash_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  };
  std::ranges::for_each(line, add);
  add('\n');
}

std::string Seal::line() const { return formatted("seal {:016x}", hash_); }

Verification verify_grundy(std::string_view text) {
  SealedLines lines(text);
  try {
    const std::string_view format = lines.next();
    if (format == grundy_format || format == grundy_format_2 || format == misere_format) {
      return {true, check_grundy_proof(lines, format)};
    }
    if (lines.at_end()) reject("the certificate is cut short");
    throw Error(formatted("this gridlock does not know the format {}", in_quotes(format)));
  } catch (const InvalidArgument& fault) {
    return {false, formatted("line {}: {}", lines.number(), fault.what())};
  }
}

}  // namespace gridlock::certificate
