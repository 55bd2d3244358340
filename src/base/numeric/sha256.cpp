#include "base/numeric/sha256.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "base/text/format.hpp"

namespace gridlock {
namespace {

/// The first 32 bits of the fractions of the `degree`th roots of the first primes.
template <std::size_t count>
consteval std::array<std::uint32_t, count> root_fractions(int degree) {
  __extension__ using Wide = unsigned __int128;
  std::array<std::uint32_t, count> fractions{};
  std::size_t found = 0;
  for (unsigned number = 2; found < count; ++number) {
    unsigned divisor = 2;
    while (number % divisor != 0) ++divisor;
    if (divisor < number) continue;
    Wide root = 0;
    for (Wide bit = Wide{1} << 36; bit != 0; bit >>= 1) {
      const Wide guess = root | bit;
      if (guess * guess * (degree == 3 ? guess : 1) <= Wide{number} << 32 * degree) root = guess;
    }
    fractions[found++] = static_cast<std::uint32_t>(root);
  }
  return fractions;
}

using HashState = std::array<std::uint32_t, 8>;

void absorb(HashState& state, std::string_view block) {
  static constexpr auto round_constants = root_fractions<64>(3);
  using std::rotr;
  std::array<std::uint32_t, 64> words{};
  for (std::size_t i = 0; i < 64; ++i)
    words[i / 4] = words[i / 4] << 8 | static_cast<unsigned char>(block[i]);
  for (std::size_t i = 16; i < 64; ++i) {
    const std::uint32_t far = words[i - 15];
    const std::uint32_t near = words[i - 2];
    words[i] = words[i - 16] + (rotr(far, 7) ^ rotr(far, 18) ^ far >> 3) + words[i - 7] +
               (rotr(near, 17) ^ rotr(near, 19) ^ near >> 10);
  }
  HashState work = state;
  for (std::size_t i = 0; i < 64; ++i) {
    const auto [a, b, c, d, e, f, g, h] = work;
    const std::uint32_t first = h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) +
                                ((e & f) ^ (~e & g)) + round_constants[i] + words[i];
    const std::uint32_t second =
        (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    work = {first + second, a, b, c, d + first, e, f, g};
  }
  for (std::size_t i = 0; i < state.size(); ++i) state[i] += work[i];
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string padded(bytes);
  padded += '\x80';
  padded.append((120 - padded.size() % 64) % 64, '\0');
  for (int shift = 56; shift >= 0; shift -= 8)
    padded += static_cast<char>(std::uint64_t{bytes.size()} * 8 >> shift);

  HashState state = root_fractions<8>(2);
  for (std::size_t at = 0; at < padded.size(); at += 64)
    absorb(state, std::string_view(padded).substr(at, 64));
  std::string digits;
  for (const std::uint32_t word : state) digits += formatted("{:08x}", word);
  return digits;
}

}  // namespace gridlock
