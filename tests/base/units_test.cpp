#include "base/text/units.hpp"

#include "support.hpp"

namespace gridlock {
namespace {

TEST(Units, ReadWhatPeopleType) {
  EXPECT_EQ(parse_time("--t", "1.5").count(), 1.5);
  EXPECT_EQ(parse_time("--t", "250ms").count(), 0.25);
  EXPECT_EQ(parse_time("--t", "2m").count(), 120);
  EXPECT_EQ(parse_memory("--m", "256"), 256 << 20);
  EXPECT_EQ(parse_memory("--m", "0.5G"), 512 << 20);
  for (const char* size : {"3x4", "3X4", "3×4", "3*4"})
    EXPECT_EQ(parse_size("--s", size), Size(3, 4));
}

TEST(Units, RefuseAnythingElseAndNameTheFlag) {
  for (const char* text : {"", "0", "-1", "nan", "inf", "1e3", "1 y", "3x", "0x4", "3x4x5"}) {
    EXPECT_THAT(message_of([text] { (void)parse_time("--t", text); }),
                testing::StartsWith("--t: "));
    EXPECT_THROW((void)parse_memory("--m", text), InvalidArgument) << text;
    EXPECT_THROW((void)parse_size("--s", text), InvalidArgument) << text;
    EXPECT_THROW((void)parse_count("--n", text, 1, 9), InvalidArgument) << text;
  }
}

}  // namespace
}  // namespace gridlock
