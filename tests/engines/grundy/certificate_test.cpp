#include "base/text/format.hpp"
#include "boards.hpp"
#include "engines/grundy/reference.hpp"
#include "engines/search/vertex_text.hpp"

namespace gridlock::grundy {
namespace {

std::string fault_in_claim(const std::string& rule, const std::string& claim) {
  return verify_sealed({"gridlock-grundy-1", "rule " + rule, "board #", claim, "grundy 0"}).message;
}

TEST(GrundyCertificate, HoldsOnRandomBoardsAndRules) {
  Random random(4);
  for (int rules = 0; rules < 60; ++rules) {
    const std::string rule = random_rule(random);
    GrundySolver solver(rule, one_thread);
    for (int boards = 0; boards < 4; ++boards) {
      const std::vector<Cell> cells = random_board(random, 22);
      const auto [holds, message] = verify_certificate(certificate_of(solver, cells), "proof");
      ASSERT_TRUE(holds) << rule << ' ' << drawing_of(cells) << ": " << message;
    }
  }
}

TEST(GrundyCertificate, HoldsWhenTheTableHadToForget) {
  GrundySolver solver("node-kayles", {.memory = 1 << 18, .threads = 2});
  EXPECT_THAT(verify_certificate(certificate_of(solver, cells_of({5, 7})), "proof").message,
              testing::StartsWith("node-kayles on 5x7 has the Grundy value 2"));
}

TEST(GrundyCertificate, FailsIfAnyByteIsChangedOrCutOff) {
  GrundySolver solver("cram", one_thread);
  const std::string text = certificate_of(solver, cells_of({3, 4}));
  ASSERT_TRUE(verify_certificate(text, "proof").holds);
  for (std::size_t at = certificate::grundy_format.size() + 1; at + 1 < text.size(); ++at) {
    std::string changed = text;
    changed[at] ^= 1;
    EXPECT_FALSE(verify_certificate(changed, "proof").holds) << at;
    EXPECT_FALSE(verify_certificate(text.substr(0, at), "proof").holds) << at;
  }
}

// Whatever is done to the claims, a certificate that holds must state the true value.
TEST(GrundyCertificate, NeverHoldsForAFalseValue) {
  Random random(5);
  int held = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string rule = random_rule(random);
    GrundySolver solver(rule, one_thread);
    const std::vector<Cell> cells = random_board(random, 10);
    const std::vector<std::string> sound = unsealed_lines(certificate_of(solver, cells));
    for (int forgery = 0; forgery < 20; ++forgery) {
      std::vector<std::string> lines = sound;
      const std::string claimed_rule = random.one_in(4) ? random_rule(random) : rule;
      lines[1] = "rule " + claimed_rule;
      const auto value = static_cast<unsigned>(random.index(4));
      lines.back() = formatted("grundy {}", value);
      if (std::string& last = lines[lines.size() - 2]; lines.size() > 4) {
        last[last.find(' ') + 1] = static_cast<char>('0' + value);
        if (random.one_in(4)) last = last.substr(0, last.find(' ')) + " 0 mirror";
      }
      if (!verify_sealed(lines).holds) continue;
      ++held;
      ASSERT_EQ(value, Reference(parse_move_rule(claimed_rule), cells).value())
          << joined(lines, "\n");
    }
  }
  EXPECT_GT(held, 100);
}

TEST(GrundyCertificate, NamesTheGapInAnArgument) {
  const std::vector<std::array<std::string, 3>> gaps{
      {"kings", ".. 0 - -", "move 1 is not shown to leave anything but 0"},
      {"kings", ".. 2 - -", "no move is shown to leave 1"},
      {"kings", ".. 1 -", "move 2 is not dealt with"},
      {"kings", ".. 1 - - -", "there are more replies than moves"},
      {"kings", ".. 0 2 1", "'2' is no legal reply to move 1"},
      {"kings", "... 1 3 - 1", "the reply to move 1 is not shown to leave 1"},
      {"kings", ".... 1 - - - -", "move 1 is not shown"},
      {"kings", "../.. 0 mirror", "the mirror strategy does not"},
      {"node-kayles", "../.. 1 mirror", "the mirror strategy does not"},
      {"blocks:ox", "../.. 0 mirror", "the mirror strategy does not"},
      {"cram", ".../... 0 mirror", "the mirror strategy does not"},
      {"cram", "o./.. 0 mirror", "the mirror strategy does not"},
  };
  for (const auto& [rule, claim, fault] : gaps) {
    EXPECT_THAT(fault_in_claim(rule, claim), testing::StartsWith("line 4: " + fault)) << claim;
  }
}

}  // namespace
}  // namespace gridlock::grundy
