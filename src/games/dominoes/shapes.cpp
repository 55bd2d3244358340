#include "games/dominoes/shapes.hpp"

#include <algorithm>

#include "games/dominoes/case.hpp"
#include "games/dominoes/strategy.hpp"

namespace gridlock::dominoes {
namespace {

char any_digit(Choices& random) { return random.one_in(2) ? '0' : '1'; }
char other_digit(char digit) { return digit == '0' ? '1' : '0'; }

/// Strings `piece`s together up to the size.
template <typename Piece>
std::string line_of(std::int64_t size, Piece piece) {
  std::string digits;
  while (std::ssize(digits) < size) digits += piece();
  return digits.substr(0, static_cast<std::size_t>(size)) + '\n';
}

std::string coin_tosses(Choices& random, std::int64_t size) {
  return line_of(size, [&] { return any_digit(random); });
}

std::string all_vertical(Choices& /*random*/, std::int64_t size) {
  return line_of(size, [] { return '0'; });
}

std::string all_horizontal(Choices& /*random*/, std::int64_t size) {
  return line_of(size, [] { return '1'; });
}

std::string alternating(Choices& random, std::int64_t size) {
  return line_of(size,
                 [digit = any_digit(random)]() mutable { return digit = other_digit(digit); });
}

std::string runs_up_to(std::int64_t longest, Choices& random, std::int64_t size) {
  return line_of(size, [&, digit = any_digit(random)]() mutable {
    digit = other_digit(digit);
    return std::string(static_cast<std::size_t>(random.between(1, longest)), digit);
  });
}

std::string short_runs(Choices& random, std::int64_t size) {
  return runs_up_to(random.between(2, 9), random, size);
}

std::string long_runs(Choices& random, std::int64_t size) {
  return runs_up_to(size / 2 + 1, random, size);
}

std::string one_switch(Choices& random, std::int64_t size) {
  std::int64_t left = random.between(0, size);
  return line_of(
      size, [&left, digit = any_digit(random)] { return left-- > 0 ? digit : other_digit(digit); });
}

std::string lopsided(Choices& random, std::int64_t size) {
  const std::size_t odds = 3 + random.index(30);
  return line_of(size, [&, digit = any_digit(random)] {
    return random.one_in(odds) ? other_digit(digit) : digit;
  });
}

std::string periodic(Choices& random, std::int64_t size) {
  std::string pattern = coin_tosses(random, random.between(3, 13));
  pattern.pop_back();
  return line_of(size, [&pattern] { return pattern; });
}

/// Picks the domino that leaves a greedy player worse off, and at random between equals.
std::string greedy_trap(Choices& random, std::int64_t size) {
  const int foresight = static_cast<int>(random.between(0, 2));
  return line_of(size, [&, board = SmallBoard{0}]() mutable {
    const auto comfort = [&](char digit) {
      const auto reply = first_safe_place(board, domino_of(digit), foresight);
      int pieces = 0;
      while (reply && pieces < 4 && first_safe_place(reply->after, Domino::vertical, pieces) &&
             first_safe_place(reply->after, Domino::horizontal, pieces)) {
        ++pieces;
      }
      return reply ? pieces : -1;
    };
    char digit = any_digit(random);
    if (comfort(other_digit(digit)) < comfort(digit)) digit = other_digit(digit);
    board = first_safe_place(board, domino_of(digit), foresight).value_or(Reply{}).after;
    return digit;
  });
}

}  // namespace

constinit const std::array<Shape, 10> shapes{{
    {"random", "each domino by the toss of a coin", coin_tosses},
    {"vertical", "vertical dominoes only", all_vertical},
    {"horizontal", "horizontal dominoes only", all_horizontal},
    {"greedy-trap", "the worst domino for a player who looks little or not at all ahead",
     greedy_trap},
    {"short-runs", "runs of a few, which leave lanes part full", short_runs},
    {"alternating", "the two kinds in turn", alternating},
    {"long-runs", "long runs of one kind", long_runs},
    {"lopsided", "one kind, with the other now and then", lopsided},
    {"periodic", "a short pattern again and again", periodic},
    {"one-switch", "all of one kind, then all of the other", one_switch},
}};

}  // namespace gridlock::dominoes
