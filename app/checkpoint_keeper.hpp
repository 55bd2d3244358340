// The files that --checkpoint and --merge name, if any.
#pragma once

#include <string>

#include "base/platform/descriptor.hpp"
#include "base/platform/stopwatch.hpp"
#include "base/text/units.hpp"
#include "command.hpp"
#include "gridlock/grundy.hpp"
#include "progress.hpp"

namespace gridlock::app {

class CheckpointKeeper {
 public:
  /// Loads the files into the solver. Throws Error.
  CheckpointKeeper(const Arguments& arguments, GrundySolver& solver);
  /// An error, such as a closed pipe, ends the run but does not cost its work.
  ~CheckpointKeeper();

  /// A failure here, such as a full disk, is no reason to lose the search as well.
  void save_if_due(ProgressLine& progress);
  void save() const;

 private:
  void resume(std::string path);
  /// The next save would otherwise replace the file with the part that fitted.
  void keep_original() const;

  GrundySolver& solver_;
  std::string path_;
  Descriptor claim_;
  Seconds interval_{60};
  bool adapts_ = true;
  Stopwatch since_saved_;
};

}  // namespace gridlock::app
