#include "base/io/reader.hpp"

#include "base/numeric/random.hpp"
#include "base/text/format.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Hands the text over `step` bytes at a time, as a slow pipe would.
Source trickle(std::string_view text, std::size_t step) {
  return {"input", [whole = memory_source(text), step](std::span<char> into) {
            return whole.read(into.first(std::min(step, into.size())));
          }};
}

std::vector<Cell> read_board(std::string_view text, std::size_t step = 1 << 20) {
  Reader input(trickle(text, step));
  const std::int64_t rows = input.number("the rows", 1, 1'000'000'000'000'000'000);
  const std::int64_t columns = input.number("the columns", 1, 1'000'000'000'000'000'000);
  return input.all_cells({rows, columns}, input.number("the count", 0, 100'000'000));
}

std::string fault_in(std::string_view text) {
  return message_of<InputError>([text] { read_board(text); });
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Reader, ReadsUntidyTextLikeCleanTextHoweverItArrives) {
  for (const std::string& text : {
           "3 4 2\n1 2\n3 4\n"s,
           "3 4 2\r1 2\r3 4"s,
           "\xEF\xBB\xBF"
           "3 4 2\r\n\r\n 1\t2 \r\n3 4\r\n"s,
           "3;4;2;\n1, 2,\n3;4;;\n,,\n"s,
           "3\u00A04\u202F2\n1\u30002 3\xA0"
           "4"s,
           "# 1 2 3\n\nSample Input 1:\n输入\nВвод\nइनपुट\n3 4 2 1 2 3 04"s,
           as_utf16(u"\uFEFF\U00020000\U00020001\r\n3 4 2\r\n1 2\r\n3 4", false),
           as_utf16(u"\uFEFF3 4 2\n1 2\n3 4\n", true),
           as_utf16(u"3 4 2\n1 2\n3 4\n", false),
           as_utf16(u"3 4 2\n1 2\n3 4\n", true),
       }) {
    for (const std::size_t step : {1, 2, 3, 1000}) {
      EXPECT_THAT(read_board(text, step), ElementsAre(Cell{1, 2}, Cell{3, 4})) << text;
    }
  }
}

TEST(Reader, NotesOnlyTheFirstFewTitles) {
  std::string text;
  for (int i = 0; i < 100; ++i) text += "Input\x1B\n";
  std::vector<std::string> notes;
  const Reader input(memory_source(text), [&](const std::string& note) { notes.push_back(note); });
  ASSERT_EQ(notes.size(), 6);
  EXPECT_EQ(notes[0], "input: line 1: note: skipped the title 'Input\\x1b'");
  EXPECT_THAT(notes[5], HasSubstr("and any that follow"));
}

TEST(Reader, NamesThePlaceAndTheCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "line 1: the rows is missing"},
           {"O10 1 0", "line 1, character 1: stray character 'O'"},
           {"١٢ 3 0", "line 1, character 1: stray character"},
           {"3 3 1\r\n\r\n1\u00A01x", "line 3, character 4: stray character 'x'"},
           {"1e9 3 1", "written in full"},
           {"3 3 1\n1 1.0", "numbers here are whole"},
           {"3 3 1\n1 -1", "never negative"},
           {"3 3 1\n1 1\nOutput", "line 3, character 1: stray character 'O'"},
           {"3 3 1\n1 1\n2", "line 3, character 1: an extra number"},
           {"3 3 2\n1 1\n\n", "line 2: cells are missing: the input ends after 1 of the 2"},
           {"3 3 3\n1 1\n2\n3 3\n", "see line 3, which has a number too few or too many"},
           {"3 3 2\n1 1 1\n2 2\n3 3\n", "an extra number after the 2 cells"},
           {"3 3 1\n0 1", "count from 1"},
           {"2 3 1\n3 2", "swapped?"},
           {"3 3 1\n1 18446744073709551617", "line 2, character 3: a column number is too large"},
           {"0 3 0", "must be at least 1"},
           {"3 3 100000001", "too large"},
           {"3,3,000", "thousands"},
           {"3 3 1\n1 \xFF", "stray character '\\xff'"},
           {as_utf16(u"3 3 1\n\xDC00 1\n", true), "line 2: the text starts as UTF-16, but"},
           {as_utf16(u"3 3 1\n\xD800 1\n", false), "line 2: the text starts as UTF-16, but"},
           {as_utf16(u"3 3 0\n\xD800", false), "line 2, character 1: stray character"},
           {as_utf16(u"\uFEFF3 3 0\n", false) + '1', "line 2, character 1: stray character"},
       }) {
    EXPECT_THAT(fault_in(text), HasSubstr(message)) << text;
  }
}

TEST(Reader, FastAndSlowPathsAgreeOnNumbersOfEveryLength) {
  Random random(1);
  for (std::int64_t most = 9; most < 100'000'000'000'000'000; most = most * 10 + 9) {
    std::vector<Cell> cells(3000);
    std::string text = formatted("{0} {0} {1}\n", most, cells.size());
    for (Cell& cell : cells) {
      cell = {random.between(1, most), 1 + (random.between(0, most - 1) >> random.index(60))};
      const std::array endings{"\r\n", " \n", "\n\n", "\r", " "};
      text += to_text(cell) + (random.one_in(20) ? random.pick(endings) : "\n");
    }
    EXPECT_EQ(read_board(text), cells);
    EXPECT_EQ(read_board(text, 97), cells);
  }
}

TEST(Reader, FindsTheLineOfAFaultAmongCleanLines) {
  Random random(2);
  for (const char* bad : {"0 1", "1 501", "1 :", "/ 1", "1 1x", "1 00000000000000000", "\xB1 1"}) {
    for (const std::string ending : {"\n", "\r\n"}) {
      const std::int64_t bad_line = random.between(2, 19'000);
      std::string text = "500 500 20000" + ending;
      for (std::int64_t line = 2; line <= 20'001; ++line) {
        text += (line == bad_line ? bad : to_text(Cell{line % 500 + 1, 7})) + ending;
      }
      EXPECT_THAT(fault_in(text), HasSubstr(formatted("line {},", bad_line))) << bad;
    }
  }
}

}  // namespace
}  // namespace gridlock
