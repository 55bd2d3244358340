#include "collections/audit/problem_names.hpp"

#include "base/platform/temporary_folder.hpp"
#include "games/catalog/catalog.hpp"
#include "support.hpp"

namespace gridlock::judge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(ProblemNames, KnowsAContestIdHoweverItIsWritten) {
  const ProblemNames names(names_of_games());
  for (const char* text : {"CF 335C - More Reclamation", "cf335c.py", "335/C/a.md",
                           "contest/335/problem/C", "335_c"}) {
    EXPECT_THAT(names.mentioned_in("", text), ElementsAre("reclamation")) << text;
  }
  for (const char* text :
       {"1335C", "335 cats", "335C2", "335", "335/c++/A.cpp", "33 5C", "abc335_c"}) {
    EXPECT_THAT(names.mentioned_in("", text), IsEmpty()) << text;
  }
}

TEST(ProblemNames, TakesAPlainNameOnlyFromAWholePartOfThePath) {
  const TemporaryFolder folder;
  for (const char* name : {"1242A", "1242", "1243B1", "abc335_c", "two_sum", "A", "335C"})
    std::filesystem::create_directory(folder.path() / name);
  const ProblemNames names(names_of_games(), folder.path());
  EXPECT_THAT(names.mentioned_in("cf/1242/A.md", ""), ElementsAre("1242A"));
  EXPECT_THAT(names.mentioned_in("1243/B1.md", "A tree"), ElementsAre("1243B1"));
  EXPECT_THAT(names.mentioned_in("abc335/c.py", ""), ElementsAre("abc335_c"));
  EXPECT_THAT(names.mentioned_in("mine/Two-Sum.cpp", ""), ElementsAre("two_sum"));
  EXPECT_THAT(names.mentioned_in("335/C.md", ""), ElementsAre("reclamation"));
  EXPECT_THAT(names.mentioned_in("1242/A.md", "CF 1243B1"), ElementsAre("1242A", "1243B1"));
  EXPECT_THAT(names.mentioned_in("1243/B2.md", "A two sum, 1242"), IsEmpty());
  EXPECT_EQ(names.find("CF 1242 a"), "1242A");
  EXPECT_THROW((void)names.find("1242B"), InvalidArgument);
}

}  // namespace
}  // namespace gridlock::judge
