#include "games/dominoes/stream.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "games/dominoes/case.hpp"

namespace gridlock::dominoes {
namespace {

constexpr std::size_t line_bytes = 4;
constexpr std::size_t leap_length = 4;
constexpr std::size_t leaps_per_board = 1 << leap_length;
/// On a stream of fewer digits than this, filling the table in costs more than it saves.
constexpr std::size_t worth_leaping = 16;

/// The two lines for each pair of places.
constexpr auto two_lines = [] {
  std::array<std::array<char, 2 * line_bytes>, 256> table{};
  for (std::size_t places = 0; places < table.size(); ++places) {
    const auto digit = [places](int shift) {
      return static_cast<char>('1' + (places >> shift & 3));
    };
    table[places] = {digit(2), ' ', digit(0), '\n', digit(6), ' ', digit(4), '\n'};
  }
  return table;
}();

unsigned place_of(Cell cell) { return static_cast<unsigned>(4 * cell.row + cell.column - 5); }

/// The low bits of four digits, the first one lowest.
std::size_t gather_bits(const char* digits) {
  std::uint32_t word = 0;
  std::memcpy(&word, digits, sizeof word);
  return (word & 0x01010101U) * 0x10204080U >> 28;
}

}  // namespace

void Stream::play(std::string_view digits, Output& output) {
  digits_seen_ += digits.size();
  const bool uses_table = digits_seen_ >= worth_leaping;
  while (uses_table && digits.size() >= leap_length) {
    const std::size_t count =
        std::min(digits.size(), Output::max_reservation / line_bytes) / leap_length * leap_length;
    leap_over(digits.substr(0, count), output.reserve(count * line_bytes));
    output.commit(count * line_bytes);
    digits.remove_prefix(count);
  }
  for (const char digit : digits) {
    const unsigned place = uses_table ? look_up(domino_of(digit)) : search(domino_of(digit));
    output.write({two_lines[place].data(), line_bytes});
  }
}

unsigned Stream::search(Domino domino) {
  const Reply reply = reply_to(board_, domino);
  board_ = reply.after;
  return place_of(reply.cell);
}

unsigned Stream::look_up(Domino domino) {
  const Leap single = step(number_of(board_), domino);
  board_ = boards_[single.to];
  return single.places;
}

void Stream::leap_over(std::string_view digits, char* lines) {
  std::size_t at = number_of(board_);
  for (std::size_t next = 0; next < digits.size(); next += leap_length) {
    const std::size_t dominoes = gather_bits(&digits[next]);
    Leap leap = leaps_[at * leaps_per_board + dominoes];
    if (leap.to == 0) leap = work_out(at, dominoes);
    char* const line = lines + next * line_bytes;
    std::memcpy(line, two_lines[leap.places % 256].data(), 2 * line_bytes);
    std::memcpy(line + 2 * line_bytes, two_lines[leap.places / 256].data(), 2 * line_bytes);
    at = leap.to;
  }
  board_ = boards_[at];
}

Stream::Leap Stream::work_out(std::size_t from, std::size_t dominoes) {
  Leap leap{static_cast<std::uint16_t>(from), 0};
  for (std::size_t i = 0; i < leap_length; ++i) {
    const Leap single = step(leap.to, static_cast<Domino>(dominoes >> i & 1));
    leap = {single.to, static_cast<std::uint16_t>(leap.places | single.places << 4 * i)};
  }
  return leaps_[from * leaps_per_board + dominoes] = leap;
}

Stream::Leap Stream::step(std::size_t from, Domino domino) {
  const std::size_t index = 2 * from + static_cast<std::size_t>(domino);
  if (steps_[index].to == 0) {
    const Reply reply = reply_to(boards_[from], domino);
    const Leap single{number_of(reply.after), static_cast<std::uint16_t>(place_of(reply.cell))};
    steps_[index] = single;
  }
  return steps_[index];
}

std::uint16_t Stream::number_of(SmallBoard board) {
  const auto [entry, is_new] = numbers_.try_emplace(board, boards_.size());
  if (is_new) {
    boards_.push_back(board);
    steps_.resize(boards_.size() * 2);
    leaps_.resize(boards_.size() * leaps_per_board);
  }
  return entry->second;
}

}  // namespace gridlock::dominoes
