// Runs one program again and again under limits. docs/programs.md says what it guards against.
#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "base/platform/descriptor.hpp"
#include "base/platform/temporary_folder.hpp"
#include "host/linux/cores.hpp"
#include "host/linux/protocol.hpp"
#include "host/linux/relay.hpp"

namespace gridlock::process {

/// A run, with what only Linux can say of it.
struct SupervisedRun : Run {
  int signal = 0;
  /// The errno of a server that failed. The rest of the run then means nothing.
  int server_error = 0;
};

class SupervisedRunner final : public Runner {
 public:
  /// Throws JudgeFailure or SandboxUnavailable.
  SupervisedRunner(Launch launch, const std::atomic<bool>& stop);
  SupervisedRunner(const SupervisedRunner&) = delete;
  SupervisedRunner& operator=(const SupervisedRunner&) = delete;
  /// Returns once every process that the program started has gone.
  ~SupervisedRunner() override { dismiss_supervisor(); }

  /// The launch decides the start, not the request.
  [[nodiscard]] std::unique_ptr<Process> start(const RunRequest& request) override;

  /// The two halves of a run, for a caller that wants the whole SupervisedRun.
  void begin(const RunRequest& request);
  SupervisedRun finish(const RunRequest& request);

 private:
  void spawn_supervisor();
  void start_supervisor();
  void dismiss_supervisor();
  [[nodiscard]] Words arguments_of(const RunRequest& request) const;
  /// Nothing, and the supervisor is dismissed, if it has gone or has not answered after `seconds`.
  std::optional<Reply> await_reply(double seconds);
  /// For a run that has begun. Null if either side's supervisor was lost. A warm interactor that
  /// crashes gets a second dialogue, afresh.
  std::shared_ptr<const Dialogue> hold_dialogue(const RunRequest& request,
                                                const Interlocutor& interactor);
  [[nodiscard]] std::string errors() const;

  Launch launch_;
  const std::atomic<bool>& stop_;
  std::optional<TemporaryFolder> scratch_;
  /// Standard input, output and error: files in memory, since some programs ask for the size of
  /// their input, and no pipe can then fill up or be held open.
  std::array<Descriptor, 3> streams_;
  /// In a dialogue, pipes stand in for the first two.
  Channel channel_;
  /// For as long as a warm dialogue lasts. A fresh run may accuse, and so gets every core.
  std::optional<HeldCore> held_core_;
  Descriptor transfer_;
  Descriptor control_;
  pid_t supervisor_ = 0;
  /// Whether a run was begun and not finished.
  bool is_busy_ = false;
};

/// Every process on this host is one of these, so that one runner can reach another's pipes.
struct SupervisedProcess : Process {
  SupervisedProcess(SupervisedRunner& its_runner, const RunRequest& its_request)
      : runner(its_runner), request(its_request) {}

  Run wait() override { return runner.finish(request); }

  SupervisedRunner& runner;
  const RunRequest& request;
};

}  // namespace gridlock::process
