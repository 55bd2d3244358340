#include "draw/grid/drawing.hpp"

#include "base/text/errors.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

using namespace std::string_view_literals;

std::string drawing_fault(std::string_view text) {
  return message_of([text] { (void)read_drawing(memory_source(text)); });
}

TEST(Drawing, ReadsFilesAsPeopleSaveThem) {
  for (const std::string_view text :
       {".#\n..\n"sv, ".#\r\n.."sv, "\xEF\xBB\xBF.#\r..\r"sv, "\n .# \t\n ..\xC2\xA0\n\n"sv,
        "\xFF\xFE.\0#\0\n\0.\0.\0"sv}) {
    const Drawing drawing = read_drawing(memory_source(text));
    EXPECT_EQ(drawing.inline_text(), ".#/..");
    EXPECT_THAT(drawing.cells_with('#'), testing::ElementsAre(Cell{1, 2}));
  }
}

TEST(Drawing, NamesThePlaceOfAFault) {
  EXPECT_EQ(drawing_fault("..\r\n.x"),
            "input: line 2, character 2: stray 'x'; this drawing is made of '.' and '#'");
  EXPECT_EQ(drawing_fault("..\n..."), "input: line 2: this row has 3 cells, but the first has 2");
  EXPECT_THAT(drawing_fault(". ."), testing::StartsWith("input: line 1, character 2: a blank"));
  EXPECT_THAT(drawing_fault(".\n\n."), testing::StartsWith("input: line 2: a blank line"));
  EXPECT_THAT(drawing_fault(" \n"), testing::HasSubstr("there is no drawing"));
  EXPECT_THAT(drawing_fault(std::string(max_drawing_bytes + 1, '.')),
              testing::HasSubstr("too large"));
}

TEST(Drawing, ReadsTheInlineForm) {
  EXPECT_EQ(parse_drawing("rule", "x.x/xox", "ox.").size(), Size(2, 3));
  for (const char* text : {"", "/", "#/", "#//#", "#/##", "#o"}) {
    EXPECT_THAT(message_of([text] { (void)parse_drawing("--b", text); }),
                testing::StartsWith("--b: row "));
  }
}

TEST(Drawing, ReadsRangesOfSizes) {
  EXPECT_THAT(parse_sizes("--b", "2..3×4..5"),
              testing::ElementsAre(Size{2, 4}, Size{2, 5}, Size{3, 4}, Size{3, 5}));
  for (const char* text : {"3x", "0x4", "3x5..4", "3x1..", "3x-1", "1x5000", "1..999x1..999"}) {
    EXPECT_TRUE(looks_like_sizes(text)) << text;
    EXPECT_THROW((void)parse_sizes("--b", text), InvalidArgument) << text;
  }
  EXPECT_FALSE(looks_like_sizes("3x4.txt"));
}

}  // namespace
}  // namespace gridlock
