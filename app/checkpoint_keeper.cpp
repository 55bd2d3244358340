#include "checkpoint_keeper.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <filesystem>
#include <utility>

#include "base/platform/atomic_file.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "console.hpp"
#include "file_claim.hpp"

namespace gridlock::app {
namespace {

/// A lost shard is no reason to stop, unless all are lost: then the names are probably wrong.
void merge_checkpoints(const std::vector<std::string>& paths, GrundySolver& solver) {
  const auto is_lost = [](const std::string& path) {
    std::error_code unknown;
    return !std::filesystem::exists(path, unknown) && !unknown;
  };
  if (!paths.empty() && std::ranges::all_of(paths, is_lost)) {
    throw InvalidArgument(
        formatted("--merge: none of the files exists, such as {}", in_quotes(paths[0], 200)));
  }
  for (const std::string& path : paths) {
    if (is_lost(path)) {
      remark(formatted("there is no {}; the search goes on without it", printable(path)));
    } else if (!solver.merge(path)) {
      remark(formatted("with {} the work does not all fit; some is forgotten", printable(path)));
    }
  }
}

}  // namespace

CheckpointKeeper::CheckpointKeeper(const Arguments& arguments, GrundySolver& solver)
    : solver_(solver) {
  if (arguments.has("--checkpoint-every")) {
    if (!arguments.has("--checkpoint")) {
      throw InvalidArgument("--checkpoint-every needs --checkpoint");
    }
    interval_ = parse_time("--checkpoint-every", arguments.get("--checkpoint-every"));
    adapts_ = false;
  }
  if (arguments.has("--checkpoint")) resume(arguments.get("--checkpoint"));
  // Here, so that a damaged file ends the run with nothing saved.
  merge_checkpoints(arguments.all("--merge"), solver);
}

CheckpointKeeper::~CheckpointKeeper() {
  try {
    if (std::uncaught_exceptions() > 0) save();
  } catch (...) {  // NOLINT(bugprone-empty-catch): the first error is the one to report
  }
}

void CheckpointKeeper::save_if_due(ProgressLine& progress) {
  if (path_.empty() || since_saved_.elapsed() < interval_) return;
  const Stopwatch saving;
  try {
    save();
  } catch (const Error& error) {
    progress.clear();
    remark(formatted("{}; the search goes on", error.what()));
  }
  if (adapts_) interval_ = std::max(interval_, 10 * saving.elapsed());
  since_saved_ = {};
}

void CheckpointKeeper::save() const {
  if (!path_.empty()) solver_.save(path_);
}

void CheckpointKeeper::resume(std::string path) {
  path_ = std::move(path);
  if (path_.empty() || path_ == "-") throw InvalidArgument("--checkpoint needs a file's name");
  claim_ = claim_file(path_);
  if (std::error_code unknown; std::filesystem::exists(path_, unknown) && !solver_.load(path_))
    keep_original();
  // A file that cannot be written should be heard of before the work, not after it.
  const AtomicFile trial(path_);
}

void CheckpointKeeper::keep_original() const {
  std::string spare = path_ + ".whole";
  for (int number = 2;
       ::linkat(AT_FDCWD, path_.c_str(), AT_FDCWD, spare.c_str(), AT_SYMLINK_FOLLOW) != 0;
       ++number) {
    if (errno != EEXIST)
      throw SystemError(formatted("keep a copy of {}, which does not fit in --memory", path_));
    spare = formatted("{}.whole{}", path_, number);
  }
  remark(formatted("only a part of {} fits in --memory; all of it is kept as {}", printable(path_),
                   printable(spare)));
}

}  // namespace gridlock::app
