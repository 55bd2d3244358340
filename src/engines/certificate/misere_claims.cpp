#include "engines/certificate/misere_claims.hpp"

#include <algorithm>
#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "gridlock/error.hpp"

namespace gridlock::certificate {
namespace {

/// Playing a part out takes time that is exponential in its size.
constexpr int most_played_out = 16;
/// No game lasts longer than it has vertices, and none is worth more than 1 above that.
constexpr std::uint64_t greatest_number = Graph::max_vertices + 1;

std::uint64_t small_number_in(std::string_view word) {
  const auto number = whole_number(word);
  if (!number || *number > greatest_number) {
    throw InvalidArgument(
        formatted("{} is no number from 0 to {}", in_quotes(word), greatest_number));
  }
  return *number;
}

}  // namespace

MisereClaims::MisereClaims(const VertexGame& game, std::uint64_t small)
    : game_(game), small_(static_cast<std::size_t>(small)) {
  if (small > most_played_out) {
    throw InvalidArgument(formatted("a small part may have at most {} vertices", most_played_out));
  }
}

void MisereClaims::check(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (words.at(0) == "form") {
    std::set<int> options;
    for (const std::string_view word : std::span(words).subspan(1)) options.insert(form_in(word));
    named_forms_.push_back(trees_.with_options(options));
    if (trees_.height(named_forms_.back()) > most_played_out + 1) {
      throw InvalidArgument("the form lasts longer than any small part");
    }
    return;
  }
  const bool gives_value = words.size() == 3 && words[1] == "=";
  if (!gives_value && (words.size() != 5 || words[1] != "!=")) {
    throw InvalidArgument("expected a form, 'POSITION = VALUE' or 'POSITION != VALUE TERM MOVE'");
  }
  if (std::ranges::count(words[0], '+') >= Graph::max_vertices) {
    throw InvalidArgument(formatted("a position may have at most {} terms", Graph::max_vertices));
  }
  std::vector<Written> terms;
  const std::string spaced = replaced(words[0], "+", " ");
  for (const std::string_view word : words_of(spaced)) terms.push_back(term_in(word));
  if (gives_value) {
    check_value(terms, small_number_in(words[2]));
  } else {
    check_move(terms, small_number_in(words[2]), small_number_in(words[3]), words[4]);
  }
}

/// The position is worth nothing less, and no move leaves `value`.
void MisereClaims::check_value(std::span<const Written> terms, std::uint64_t value) {
  const Total total = total_of(terms);
  for (std::uint64_t less = 0; less < value; ++less) {
    if (!is_not_worth(total, less)) {
      throw InvalidArgument(formatted("the position is not shown to be worth more than {}", less));
    }
  }
  bool can_move = false;
  for (const Written& term : terms) {
    const Total others = total_of(terms, &term);
    const auto check_option = [&](const Written& left) {
      can_move = true;
      if (is_not_worth(plus(others, left), value)) return;
      throw InvalidArgument(formatted("a move in term {} is not shown to leave anything but {}",
                                      &term - terms.data(), value));
    };
    for (const auto& move : game_.moves(term.remains)) {
      check_option({game_.after(term.remains, move)});
    }
    for (const int option : trees_.options(term.tree)) check_option({{}, option});
  }
  if (!can_move) throw InvalidArgument("the position has no move");
  values_[total.terms] = value ^ total.spare;
}

/// No position has the value of one of its options.
void MisereClaims::check_move(std::span<const Written> terms, std::uint64_t value,
                              std::uint64_t index, std::string_view move) {
  if (index >= terms.size()) throw InvalidArgument(formatted("there is no term {}", index));
  const Written& term = terms[index];
  Written left;
  bool is_legal = false;
  if (move.starts_with('#')) {
    left.tree = form_in(move);
    is_legal = trees_.options(term.tree).contains(left.tree);
  } else if (const auto taken = game_.graph().play_named(term.remains.vertices, move)) {
    is_legal = std::ranges::count(game_.moves(term.remains), *taken) > 0;
    left.remains = game_.after(term.remains, *taken);
  }
  if (!is_legal) throw InvalidArgument("the move is not legal");
  const Total others = total_of(terms, &term);
  if (!is_worth(plus(others, left), value)) {
    throw InvalidArgument(formatted("the move is not shown to leave {}", value));
  }
  const Total total = plus(others, term);
  ruled_out_.insert(total.terms + static_cast<char32_t>(value ^ total.spare));
}

bool MisereClaims::is_worth(const Total& total, std::uint64_t value) const {
  return value_of(total) == value;
}

bool MisereClaims::is_not_worth(const Total& total, std::uint64_t value) const {
  if (const auto known = value_of(total)) return *known != value;
  return ruled_out_.contains(total.terms + static_cast<char32_t>(value ^ total.spare));
}

std::optional<std::uint64_t> MisereClaims::value_of(const Total& total) const {
  if (total.terms.empty()) return 1 ^ total.spare;
  const auto found = values_.find(total.terms);
  return found == values_.end() ? std::nullopt : std::optional(found->second ^ total.spare);
}

MisereClaims::Total MisereClaims::whole() { return plus({}, {{game_.graph().whole(), {}}}); }

MisereClaims::Total MisereClaims::total_of(std::span<const Written> terms, const Written* but) {
  Total total;
  for (const Written& term : terms) {
    if (&term != but) total = plus(std::move(total), term);
  }
  return total;
}

MisereClaims::Total MisereClaims::plus(Total total, const Written& term) {
  std::vector<int> trees{term.tree};
  for (const Remains& part : game_.parts(term.remains)) {
    if (part.vertices.size() <= small_) {
      trees.push_back(tree_of(part));
    } else {
      total.terms += static_cast<char32_t>(2 * game_.kind_of(part));
    }
  }
  for (int tree : trees) {
    // Two heaps of 1 are as good as none, so either tree is the other and a heap. Keep the lower.
    if (const int other = trees_.sum(tree, PlainTrees::one_move);
        trees_.height(other) < trees_.height(tree)) {
      tree = other;
      total.spare ^= 1;
    }
    if (tree != PlainTrees::over) total.terms += static_cast<char32_t>(2 * tree + 1);
  }
  std::ranges::sort(total.terms);
  return total;
}

int MisereClaims::tree_of(const Remains& part) {
  const int kind = game_.kind_of(part);
  if (const auto found = trees_of_kinds_.find(kind); found != trees_of_kinds_.end()) {
    return found->second;
  }
  std::set<int> options;
  for (const auto& move : game_.moves(part)) {
    int left = PlainTrees::over;
    for (const Remains& piece : game_.parts(game_.after(part, move))) {
      left = trees_.sum(left, tree_of(piece));
    }
    options.insert(left);
  }
  return trees_of_kinds_[kind] = trees_.with_options(options);
}

MisereClaims::Written MisereClaims::term_in(std::string_view word) const {
  if (word.starts_with('#')) return {{}, form_in(word)};
  const std::size_t slash = word.find('/');
  Written term{{game_.graph().position_in(word.substr(0, slash)), {}}};
  if (slash != std::string_view::npos) {
    term.remains.marked = set_of(game_.graph().position_in(word.substr(slash + 1)));
  }
  return term;
}

int MisereClaims::form_in(std::string_view word) const {
  const auto number = word.starts_with('#') ? whole_number(word.substr(1)) : std::nullopt;
  if (!number || *number >= named_forms_.size()) {
    throw InvalidArgument(formatted("{} names no form so far", in_quotes(word)));
  }
  return named_forms_[*number];
}

}  // namespace gridlock::certificate
