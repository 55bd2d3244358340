#include "stress/problem/helper.hpp"

#include <utility>

#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "stress/search/examiner.hpp"

namespace gridlock::judge {

Helper::Helper(std::string_view role, std::filesystem::path file, Builder build)
    : name_(formatted("the {} {}", role, printable(file.native()))),
      file_(std::move(file)),
      needs_files_(role == "checker"),
      build_(std::move(build)) {}

const Program& Helper::program() const {
  const std::lock_guard lock(guard_);
  try {
    if (!program_) program_ = build_(file_, needs_files_);
  } catch (const JudgeFailure& cause) {
    throw JudgeFailure(formatted("{} cannot be run: {}", name_, cause.what()));
  }
  return *program_;
}

Run Helper::run(RunRequest request, int usual_status) const {
  const Program& built = program();
  std::unique_lock lock(guard_);
  std::unique_ptr<Runner>& runner = runners_[std::this_thread::get_id()];
  lock.unlock();
  if (!runner) runner = built.make_runner();
  Run result = runner->run(request);
  const bool is_usual =
      result.usage.ending == Ending::exited &&
      (result.usage.code == 0 || result.usage.code == usual_status || usual_status == any_status);
  const bool is_slow =
      result.usage.ending == Ending::out_of_time || result.usage.ending == Ending::asleep;
  if (is_usual || is_slow || result.start == Start::fresh) return result;
  request.start = Start::fresh;
  return runner->run(request);
}

std::string Helper::account_of(const Run& run, const RunLimits& limits) const {
  return formatted("{} failed: {}", name_, verdict_on_ending(run, limits).message);
}

std::string briefly(std::string_view input) {
  return in_quotes(replaced(trimmed(input.substr(0, 400)), "\n", " / "), 80);
}

}  // namespace gridlock::judge
