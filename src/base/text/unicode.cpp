#include "base/text/unicode.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace gridlock {
namespace {

bool is_within(char32_t code, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
  return std::ranges::any_of(
      ranges, [code](const auto& range) { return code >= range.first && code <= range.second; });
}

bool is_digit_among_letters(char32_t code) {
  // The ten Indic blocks keep their digits at one offset.
  if (code >= 0x900 && code < 0xE00) return code % 0x80 >= 0x66 && code % 0x80 <= 0x6F;
  constexpr std::array<char32_t, 10> zeros{0x660, 0x6F0,  0x7C0,  0xE50,  0xED0,
                                           0xF20, 0x1040, 0x1090, 0x17E0, 0x1810};
  return std::ranges::any_of(zeros, [code](char32_t zero) { return code - zero < 10; });
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  constexpr std::size_t longest_character = 4;
  const std::string_view head = text.substr(0, longest_character);
  if (utf8::find_invalid(head.begin(), head.end()) == head.begin()) return {lead, 1, false};
  std::string_view::iterator end = head.begin();
  const char32_t code = utf8::unchecked::next(end);
  return {code, static_cast<std::size_t>(end - head.begin())};
}

void append_utf8(std::string& text, char32_t code) {
  utf8::unchecked::append(code, std::back_inserter(text));
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(utf8::starts_with_bom(text.begin(), text.end()) ? std::size(utf8::bom) : 0);
}

bool is_blank(char32_t code) {
  if (code < 0x80) return code == ' ' || code == '\t';
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || code == 0xFEFF;
}

bool is_letter(char32_t code) {
  return !is_digit_among_letters(code) && is_within(code, {{'A', 'Z'},
                                                           {'a', 'z'},
                                                           {0xC0, 0xD6},
                                                           {0xD8, 0xF6},
                                                           {0xF8, 0x1FFF},
                                                           {0x2C00, 0x2DFF},
                                                           {0x3040, 0xD7FF},
                                                           {0xF900, 0xFDFF},
                                                           {0xFE70, 0xFEFC},
                                                           {0xFF21, 0xFF3A},
                                                           {0xFF41, 0xFF5A},
                                                           {0xFF66, 0xFFDC},
                                                           {0x10000, 0x1CBFF},
                                                           {0x1D400, 0x1D7CB},
                                                           {0x1E900, 0x1E94B},
                                                           {0x20000, 0x3FFFF}});
}

bool is_control(char32_t code) {
  return is_within(code, {{0, 0x1F},
                          {0x7F, 0x9F},
                          {0x200E, 0x200F},
                          {0x2028, 0x202E},
                          {0x2066, 0x2069},
                          {0xFFFE, 0xFFFF}});
}

}  // namespace gridlock
