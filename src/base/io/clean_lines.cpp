#include "base/io/clean_lines.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace gridlock {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t window_bytes = 64;
constexpr std::uint64_t each_byte = 0x0101010101010101;

std::uint64_t load_word(const char* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, sizeof word);
  return word;
}

/// Bit i is set if `window[i]` is not a digit.
std::uint64_t non_digits(const char* window) {
  std::uint64_t mask = 0;
#ifdef __SSE2__
  for (std::size_t at = 0; at < window_bytes; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(window + at));
    // Adding 70 takes the digits, and nothing else, to the ten highest signed values.
    const __m128i other =
        _mm_cmplt_epi8(_mm_add_epi8(bytes, _mm_set1_epi8(70)), _mm_set1_epi8(118));
    mask |= static_cast<std::uint64_t>(_mm_movemask_epi8(other)) << at;
  }
#else
  for (std::size_t at = 0; at < window_bytes; at += 8) {
    const std::uint64_t values = load_word(window + at) ^ '0' * each_byte;
    const std::uint64_t above_nine = ((values & 0x7F * each_byte) + 0x76 * each_byte) | values;
    mask |= (above_nine >> 7 & each_byte) * 0x0102040810204080 >> 56 << at;
  }
#endif
  return mask;
}

/// For each length, the low halves of the last `length` bytes of a word.
constexpr auto digit_masks = [] {
  std::array<std::uint64_t, 9> masks{};
  for (std::size_t length = 1; length <= 8; ++length) {
    masks[length] = 0x0F * each_byte << (64 - 8 * length);
  }
  return masks;
}();

/// The `length` digits before `end`, at most eight, one to a byte.
std::uint64_t digits_before(const char* end, std::size_t length) {
  return load_word(end - 8) & digit_masks[length];
}

/// Joins digits into twos, twos into fours and fours into the number.
std::int64_t value_of(std::uint64_t digits) {
  digits = digits * (10 << 8 | 1) >> 8 & 0x00FF00FF00FF00FF;
  digits = digits * (100 << 16 | 1) >> 16 & 0x0000FFFF0000FFFF;
  return static_cast<std::int64_t>(digits * (10'000ULL << 32 | 1) >> 32);
}

Cell values_of(std::uint64_t row_digits, std::uint64_t column_digits) {
#ifdef __SSE2__
  __m128i both =
      _mm_set_epi64x(static_cast<long long>(column_digits), static_cast<long long>(row_digits));
  both = _mm_srli_epi16(_mm_mullo_epi16(both, _mm_set1_epi16(10 << 8 | 1)), 8);
  both = _mm_madd_epi16(both, _mm_set1_epi32(1 << 16 | 100));
  both = _mm_add_epi64(_mm_mul_epu32(both, _mm_set1_epi32(10'000)), _mm_srli_epi64(both, 32));
  return std::bit_cast<Cell>(both);
#else
  return {value_of(row_digits), value_of(column_digits)};
#endif
}

std::int64_t long_number_before(const char* end, std::size_t length) {
  if (length <= 8) return value_of(digits_before(end, length));
  return value_of(digits_before(end - 8, length - 8)) * 100'000'000 +
         value_of(digits_before(end, 8));
}

/// The cell of a line whose numbers end at `gap` and `end`, or one on no board if either is empty
/// or too long for this path.
Cell cell_between(const char* start, const char* gap, const char* end) {
  const auto row_length = static_cast<std::size_t>(gap - start);
  const auto column_length = static_cast<std::size_t>(end - gap - 1);
  if (((row_length - 1) | (column_length - 1)) < 8) [[likely]] {
    return values_of(digits_before(gap, row_length), digits_before(end, column_length));
  }
  if (row_length > 16 || column_length > 16) return {};
  return {long_number_before(gap, row_length), long_number_before(end, column_length)};
}

bool is_from_one_to(std::int64_t number, std::int64_t most) {
  return static_cast<std::uint64_t>(number - 1) < static_cast<std::uint64_t>(most);
}

}  // namespace

CleanLines parse_clean_lines(std::string_view text, Size board, std::span<Cell> cells) {
  const char* line = text.data();
  const char* const text_end = line + text.size();
  Cell* next = cells.data();
  // A window holds at most 16 lines, so there is no need to count them one by one.
  const std::ptrdiff_t last_start = std::ssize(cells) - 16;
  const auto done = [&] {
    return CleanLines{static_cast<std::size_t>(next - cells.data()),
                      static_cast<std::size_t>(line - text.data())};
  };
  while (static_cast<std::size_t>(text_end - line) > window_bytes &&
         next - cells.data() <= last_start) {
    const char* const window = line;
    std::uint64_t gaps = non_digits(window);
    for (std::uint64_t ends = gaps & (gaps - 1); ends != 0; ends = gaps & (gaps - 1)) {
      const char* const gap = window + static_cast<unsigned>(std::countr_zero(gaps));
      const char* end = window + static_cast<unsigned>(std::countr_zero(ends));
      gaps = ends & (ends - 1);
      const Cell cell = cell_between(line, gap, end);
      if (*gap != ' ' || !is_from_one_to(cell.row, board.rows) ||
          !is_from_one_to(cell.column, board.columns)) [[unlikely]] {
        return done();
      }
      if (*end != '\n') [[unlikely]] {
        if (end[0] != '\r' || end[1] != '\n') return done();
        ++end;
        gaps &= gaps - 1;
      }
      *next++ = cell;
      line = end + 1;
    }
    if (line == window) break;
  }
  return done();
}

}  // namespace gridlock
