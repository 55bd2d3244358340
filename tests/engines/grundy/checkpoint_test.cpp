#include "engines/grundy/checkpoint.hpp"

#include "boards.hpp"

namespace gridlock::grundy {
namespace {

/// The n-th made-up key is worth n mod 7.
void learn(Knowledge& knowledge, Word count) {
  const Word frame = knowledge.frame_number("sliding 3");
  Table& table = knowledge.tables()[0];
  int tickets = 0;
  for (Word key = 1; key <= count; ++key) {
    while (tickets == 0 && (tickets = table.take_tickets()) == 0) knowledge.make_room();
    table.find_or_add(std::span<const Word, 1>(&key, 1), frame, tickets)
        .add(Facts::of_value(static_cast<unsigned>(key % 7)));
  }
}

Word count_recalled(Knowledge& knowledge, Word count) {
  Table& table = knowledge.tables()[0];
  Word recalled = 0;
  for (Word number = 1; number <= count; ++number) {
    const std::array key{number};
    const Facts facts = table.find(key, 1, table.slot(table.home_of(hash_of(key, 1))).data());
    if (!facts.has_value()) continue;
    EXPECT_EQ(facts.value(), number % 7);
    ++recalled;
  }
  return recalled;
}

std::string checkpoint_of(Word count) {
  Knowledge knowledge(1, 1 << 30);
  learn(knowledge, count);
  std::string bytes;
  write_checkpoint(knowledge, "kings", [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

TEST(GrundyCheckpoint, KeepsEveryEntryOrAsManyAsFit) {
  const std::string bytes = checkpoint_of(50'000);
  Knowledge roomy(1, 1 << 30);
  EXPECT_TRUE(read_checkpoint(memory_source(bytes), "kings", roomy));
  EXPECT_EQ(count_recalled(roomy, 50'000), 50'000U);

  Knowledge tight(1, 1 << 19);
  EXPECT_FALSE(read_checkpoint(memory_source(bytes), "kings", tight));
  EXPECT_THAT(count_recalled(tight, 50'000), testing::AllOf(testing::Gt(0U), testing::Lt(50'000U)));
  std::size_t used = 0;
  for (const Table& table : tight.tables()) used += table.bytes();
  EXPECT_LE(used, 1U << 19);
}

TEST(GrundyCheckpoint, IsRefusedIfAnyByteIsChangedOrCutOff) {
  const std::string bytes = checkpoint_of(5);
  Knowledge knowledge(1, 1 << 20);
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] ^= 4;
    for (const std::string& bad : {changed, bytes.substr(0, at), bytes + bytes[at]}) {
      EXPECT_THROW(read_checkpoint(memory_source(bad), "kings", knowledge), Error) << at;
      EXPECT_EQ(count_recalled(knowledge, 5), 0U);
    }
  }
}

}  // namespace
}  // namespace gridlock::grundy
