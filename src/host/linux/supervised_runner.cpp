#include "host/linux/runner.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "base/text/errors.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"

namespace gridlock::process {
namespace {

constexpr std::size_t flood_kept = 4096;

JudgeFailure machine_failure(std::string_view attempt) {
  return JudgeFailure(SystemError(attempt).what());
}

template <typename Header>
void send_message(const Descriptor& control, const Header& header, const Words& words,
                  std::size_t longest) {
  std::string message(reinterpret_cast<const char*>(&header), sizeof header);
  for (const std::string& word : words) message.append(word) += '\0';
  if (message.size() > longest) throw JudgeFailure("a program's arguments are too long");
  ::send(control.get(), message.data(), message.size(), MSG_NOSIGNAL);
}

std::size_t size_of(const Descriptor& file) {
  struct stat status{};
  if (::fstat(file.get(), &status) != 0) throw machine_failure("read a program's output");
  return static_cast<std::size_t>(status.st_size);
}

std::string read_at(const Descriptor& file, std::size_t start, std::size_t count) {
  if (count == 0) return {};
  std::string text(count, '\0');
  const ssize_t got = ::pread(file.get(), text.data(), count, static_cast<off_t>(start));
  if (got < 0) throw machine_failure("read a program's output");
  text.resize(static_cast<std::size_t>(got));
  return text;
}

void refill(const Descriptor& file, std::string_view text) {
  const auto size = static_cast<ssize_t>(text.size());
  if ((size > 0 && ::pwrite(file.get(), text.data(), text.size(), 0) != size) ||
      ::ftruncate(file.get(), size) != 0 || ::lseek(file.get(), 0, SEEK_SET) != 0) {
    throw machine_failure("prepare a program's input");
  }
}

}  // namespace

SupervisedRunner::SupervisedRunner(Launch launch, const std::atomic<bool>& stop)
    : launch_(std::move(launch)), stop_(stop) {
  try {
    start_supervisor();
  } catch (...) {
    dismiss_supervisor();
    throw;
  }
}

void SupervisedRunner::spawn_supervisor() {
  // New files, since what an earlier supervisor left may still write to the old ones.
  for (Descriptor& stream : streams_) {
    stream = Descriptor(::memfd_create("gridlock", MFD_CLOEXEC));
    if (!stream.is_open()) throw SystemError("make a file in memory");
  }
  std::array<int, 2> link{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, link.data()) != 0) {
    throw SystemError("make a socket pair");
  }
  control_ = Descriptor(link[0]);
  const Descriptor theirs(link[1]);
  const std::array descriptors{streams_[0].get(), streams_[1].get(), streams_[2].get(), link[1]};
  const std::string flag(supervisor_flag);
  if (launch_.sandbox) {
    supervisor_ =
        spawn(sandboxed_gridlock(*launch_.sandbox, launch_.folder, {flag}), {}, {}, descriptors);
    return;
  }
  const std::filesystem::path& scratch = scratch_.emplace().path();
  supervisor_ = spawn({"/proc/self/exe", flag}, environment_with({"TMPDIR=" + scratch.native()}),
                      launch_.folder.empty() ? scratch : launch_.folder, descriptors);
}

void SupervisedRunner::start_supervisor() {
  Charter charter{launch_.stack_bytes, launch_.file_bytes};
  if (launch_.sandbox) {
    charter.scratch_bytes = launch_.sandbox->scratch_bytes();
    charter.user = user_for_sandbox();
  }
  charter.settings = static_cast<std::uint32_t>(launch_.settings.size());
  charter.mode = launch_.mode;
  Words words = launch_.settings;
  words.insert(words.end(), launch_.words.begin(), launch_.words.end());
  try {
    spawn_supervisor();
  } catch (const SystemError& cause) {
    throw JudgeFailure(cause.what());
  }
  send_message(control_, charter, words, longest_charter);
  if (await_reply(60)) return;
  const std::string cause = printable(trimmed(errors()));
  if (launch_.sandbox) throw SandboxUnavailable(cause);
  throw JudgeFailure("cannot start a supervisor: " + cause);
}

void SupervisedRunner::dismiss_supervisor() {
  control_ = {};
  if (supervisor_ == 0) return;
  ::kill(supervisor_, SIGCONT);
  const Stopwatch clock;
  while (::waitpid(supervisor_, nullptr, WNOHANG) == 0) {
    if (clock.elapsed() > Seconds(10)) ::kill(supervisor_, SIGKILL);
    ::usleep(200);
  }
  supervisor_ = 0;
}

std::optional<Reply> SupervisedRunner::await_reply(double seconds) {
  for (const Stopwatch clock; clock.elapsed().count() < seconds;) {
    if (stop_) throw Interrupted();
    pollfd event{control_.get(), POLLIN, 0};
    if (::poll(&event, 1, 50) <= 0) continue;
    Reply reply;
    if (::recv(control_.get(), &reply, sizeof reply, 0) != sizeof reply) break;
    return reply;
  }
  return std::nullopt;
}

std::string SupervisedRunner::errors() const {
  const std::size_t size = size_of(streams_[2]);
  const std::size_t errors_kept = launch_.errors_kept;
  if (size <= 2 * errors_kept) return read_at(streams_[2], 0, size);
  return read_at(streams_[2], 0, errors_kept) + "\n...\n" +
         read_at(streams_[2], size - errors_kept, errors_kept);
}

std::optional<Reply> SupervisedRunner::attempt(const RunRequest& request) {
  if (supervisor_ == 0) start_supervisor();
  refill(streams_[0], request.input);
  refill(streams_[1], {});
  refill(streams_[2], {});
  const RunLimits limits{request.limits.seconds, request.limits.bytes + launch_.runtime_bytes};
  send_message(control_, limits, request.arguments, longest_request);
  const std::optional<Reply> reply = await_reply(20 * limits.seconds + 40);
  if (!reply) dismiss_supervisor();
  return reply;
}

Run SupervisedRunner::run(const RunRequest& request) {
  std::optional<Reply> reply = attempt(request);
  if (!reply) reply = attempt(request);
  if (!reply) throw JudgeFailure("the process that supervises the program was killed, twice");
  if (reply->was_starved)
    throw JudgeFailure("the machine is too busy to time the program; try again with fewer jobs");
  const Usage& usage = reply->usage;
  const bool is_server = launch_.mode == Mode::server;
  if (usage.ending == Ending::not_started && !is_server)
    throw MissingTool(SystemError("run " + launch_.words.front(), usage.code).what());
  const std::size_t kept = usage.ending == Ending::too_much_output ? flood_kept : most_output;
  return {usage, read_at(streams_[1], 0, std::min(size_of(streams_[1]), kept)), errors(),
          is_server ? Start::warm : Start::fresh};
}

}  // namespace gridlock::process
