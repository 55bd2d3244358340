#include "base/text/text.hpp"

#include "base/io/output.hpp"
#include "base/numeric/random.hpp"
#include "base/numeric/sha256.hpp"
#include "base/text/format.hpp"
#include "support.hpp"

namespace gridlock {
namespace {

TEST(Text, PrintableKeepsLettersAndEscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(printable("é中 a"), "é中 a");
  EXPECT_EQ(printable("\x1B[2J\n\xC3\xC2\x9B\xC0\x80"), "\\x1b[2J\\n\\xc3\\u009b\\xc0\\x80");
  EXPECT_EQ(in_quotes("中文字", 2), "'中文...'");
}

TEST(Text, CountsReadAsEnglish) {
  EXPECT_EQ(counted(1, "move"), "1 move");
  EXPECT_EQ(counted(1'000'020, "domino", "dominoes"), "1,000,020 dominoes");
}

TEST(Output, HoldsAContestAnswerBackAndLosesNothingOfALongOne) {
  std::string sent;
  Output output([&sent](std::string_view text) { sent += text; });
  std::string written(3'000'000, 'a');
  output.write(written);
  EXPECT_EQ(sent, "");
  for (char letter = 'b'; letter <= 'z'; ++letter) {
    const std::string more(123'457, letter);
    output.write(more);
    written += more;
  }
  EXPECT_NE(sent, "");
  output.flush();
  EXPECT_TRUE(sent == written);
}

TEST(Sha256, GivesTheDigestsOfTheStandardsExamples) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(sha256("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
            "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
}

TEST(Random, IsSplitMix64OnEveryPlatform) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.between(10, 1009), 441);
}

TEST(Text, FoldsEveryKindOfLineEnd) {
  EXPECT_EQ(with_unix_line_ends("a\r\nb\rc\n\r\r\nd\r"), "a\nb\nc\n\n\nd\n");
}

}  // namespace
}  // namespace gridlock
