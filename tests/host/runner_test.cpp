// Starting a real program, talking to it and waiting for it.
#include "host/system/system.hpp"
#include "support.hpp"

namespace gridlock::process {
namespace {

constexpr RunLimits ample{60, std::uint64_t{4} << 30};

std::unique_ptr<Runner> shell_running(const std::string& script) {
  static const std::atomic<bool> never_stop = false;
  return make_plain_runner({{"sh", "-c", script, "sh"}}, never_stop);
}

TEST(Runner, ADialogueGoesBackAndForthAndCanBeHadAgain) {
  const auto runner = shell_running("while read -r n; do echo $((n * 2)); done; exit 5");
  const RunRequest request{.input = {}, .limits = ample, .is_dialogue = true};
  for (int round = 0; round < 2; ++round) {
    const std::unique_ptr<Process> process = runner->start(request);
    EXPECT_TRUE(process->write("4\n"));
    const std::string reply = process->read();
    EXPECT_EQ(reply, "8\n");
    EXPECT_TRUE(process->write(reply));
    EXPECT_EQ(process->read(), "16\n");
    EXPECT_TRUE(process->wait().exited_with(5));
  }
  EXPECT_EQ(runner->run({"21\n", ample}).output, "42\n");
}

TEST(Runner, ADialogueEndsWhenTheProgramDoes) {
  const auto runner = shell_running("kill -SEGV $$");
  const RunRequest request{.input = {}, .limits = ample, .is_dialogue = true};
  const std::unique_ptr<Process> process = runner->start(request);
  EXPECT_EQ(process->read(), "");
  EXPECT_FALSE(process->write(std::string(1 << 20, 'x')));
  EXPECT_EQ(process->wait().detail, "signal 11 (Segmentation fault)");
}

TEST(Runner, AProcessThatIsDroppedDoesNotDisturbTheNext) {
  const auto runner = shell_running("cat");
  const RunRequest dropped{.input = {}, .limits = ample, .is_dialogue = true};
  (void)runner->start(dropped);
  EXPECT_EQ(runner->run({"second", ample}).output, "second");
}

TEST(Runner, FilesGoInAndComeBackForOneRunOnly) {
  const auto runner = shell_running(R"(ls; cat "$1" in/b > out/sum)");
  const gridlock::Run run = runner->run({.input = {},
                                         .limits = ample,
                                         .arguments = {{"a", true}},
                                         .files = {{"a", "1"}, {"in/b", "2"}},
                                         .wanted_files = {"out/none", "out/sum"}});
  EXPECT_THAT(run.files, testing::ElementsAre(std::nullopt, "12"));
  EXPECT_EQ(run.output, "a\nin\nout\n");
  EXPECT_EQ(runner->run({"", ample}).output, "");
}

}  // namespace
}  // namespace gridlock::process
