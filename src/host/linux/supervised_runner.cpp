#include "host/linux/supervised_runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <utility>

#include "base/platform/stopwatch.hpp"
#include "base/text/errors.hpp"
#include "base/text/format.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "host/linux/file_transfer.hpp"
#include "host/linux/sandbox.hpp"
#include "host/linux/spawn.hpp"

namespace gridlock::process {
namespace {

constexpr std::size_t flood_kept = 4096;

JudgeFailure machine_failure(std::string_view attempt) {
  return JudgeFailure(SystemError(attempt).what());
}

template <typename Header>
void send_message(const Descriptor& control, const Header& header, const Words& words,
                  std::size_t longest, std::span<const int> descriptors = {}) {
  std::string message(reinterpret_cast<const char*>(&header), sizeof header);
  for (const std::string& word : words) message.append(word) += '\0';
  if (message.size() > longest) throw JudgeFailure("a program's arguments are too long");
  send_with_descriptors(control.get(), std::move(message), descriptors);
}

/// The end to read from, and the end to write to.
std::pair<Descriptor, Descriptor> make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw machine_failure("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor make_memory_file() {
  Descriptor file(::memfd_create("gridlock", MFD_CLOEXEC));
  if (!file.is_open()) throw SystemError("make a file in memory");
  return file;
}

bool has_files(const RunRequest& request) {
  return !request.files.empty() || !request.wanted_files.empty();
}

std::string detail_of(const Reply& reply) {
  if (reply.usage.ending != Ending::killed) {
    return std::array{"", "standard output", "standard error", "files"}.at(
        static_cast<std::size_t>(reply.flood));
  }
  const char* const description = ::sigdescr_np(reply.signal);
  return formatted("signal {} ({})", reply.signal,
                   description != nullptr ? description : "unknown");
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
  for (Descriptor& stream : streams_) stream = make_memory_file();
  transfer_ = make_memory_file();
  std::array<int, 2> link{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, link.data()) != 0) {
    throw SystemError("make a socket pair");
  }
  control_ = Descriptor(link[0]);
  const Descriptor theirs(link[1]);
  const std::array descriptors{streams_[0].get(), streams_[1].get(), streams_[2].get(), link[1],
                               transfer_.get()};
  const std::string flag(supervisor_flag);
  if (launch_.sandbox) {
    supervisor_ = spawn(sandboxed_gridlock(launch_, *launch_.sandbox, {flag}), {}, {}, descriptors);
    return;
  }
  const std::filesystem::path& scratch = scratch_.emplace().path();
  supervisor_ = spawn({"/proc/self/exe", flag}, environment_with({"TMPDIR=" + scratch.native()}),
                      launch_.folder.empty() ? scratch : launch_.folder, descriptors);
}

void SupervisedRunner::start_supervisor() {
  Setup setup{launch_.stack_bytes, launch_.file_bytes};
  if (launch_.sandbox) {
    setup.is_sandboxed = true;
    setup.user = user_for_sandbox();
  }
  setup.settings = static_cast<std::uint32_t>(launch_.settings.size());
  setup.mode = launch_.mode;
  Words words = launch_.settings;
  words.insert(words.end(), launch_.words.begin(), launch_.words.end());
  try {
    spawn_supervisor();
  } catch (const SystemError& cause) {
    throw JudgeFailure(cause.what());
  }
  send_message(control_, setup, words, longest_setup);
  if (await_reply(60)) return;
  const std::string cause = printable(trimmed(errors()));
  if (launch_.sandbox) throw SandboxUnavailable(cause);
  throw JudgeFailure("cannot start a supervisor: " + cause);
}

void SupervisedRunner::dismiss_supervisor() {
  control_ = {};
  is_busy_ = false;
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
  dismiss_supervisor();
  return std::nullopt;
}

std::string SupervisedRunner::errors() const {
  const std::size_t size = size_of(streams_[2]);
  const std::size_t errors_kept = launch_.errors_kept;
  if (size <= 2 * errors_kept) return read_at(streams_[2], 0, size);
  return read_at(streams_[2], 0, errors_kept) + "\n...\n" +
         read_at(streams_[2], size - errors_kept, errors_kept);
}

Words SupervisedRunner::arguments_of(const RunRequest& request) const {
  const bool names_files = std::ranges::any_of(request.arguments, &Argument::names_a_file);
  if (!launch_.folder.empty() && !request.files.empty() && !names_files) {
    throw JudgeFailure(
        "this test puts files into the program's working folder, but a command runs in yours; give "
        "a source file instead, or add --sandbox");
  }
  Words words;
  for (const auto& [text, names_a_file] : request.arguments) {
    const char* const folder = scratch_ ? scratch_->path().c_str() : scratch_folders.front();
    words.push_back(names_a_file ? formatted("{}/{}", folder, text) : text);
  }
  return words;
}

void SupervisedRunner::begin(const RunRequest& request) {
  if (is_busy_) dismiss_supervisor();
  if (supervisor_ == 0) start_supervisor();
  refill(streams_[0], request.input);
  refill(streams_[1], {});
  refill(streams_[2], {});
  Request message{request.limits, has_files(request)};
  message.limits.bytes += launch_.runtime_bytes;
  const bool shares_a_core = request.is_dialogue() && launch_.mode == Mode::server;
  if (shares_a_core && request.interactor) held_core_.emplace();
  message.cores = shares_a_core ? cores_of_this_thread() : all_cores();
  try {
    if (message.has_files) pack_files(transfer_.get(), request);
  } catch (const SystemError& cause) {
    throw JudgeFailure(cause.what());
  }
  is_busy_ = true;
  if (!request.is_dialogue())
    return send_message(control_, message, arguments_of(request), longest_request);
  auto [input, to_program] = make_pipe();
  auto [from_program, output] = make_pipe();
  for (const int ours : {to_program.get(), from_program.get()}) ::fcntl(ours, F_SETFL, O_NONBLOCK);
  channel_ = {std::move(to_program), std::move(from_program), control_.get(), request.limits};
  send_message(control_, message, arguments_of(request), longest_request,
               std::array{input.get(), output.get()});
}

std::shared_ptr<const Dialogue> SupervisedRunner::hold_dialogue(const RunRequest& request,
                                                                const Interlocutor& interactor) {
  for (const Start start : {Start::warm, Start::fresh}) {
    if (start == Start::fresh) begin(request);
    const std::unique_ptr<Process> other = interactor.start(start);
    Channel& its_channel = dynamic_cast<SupervisedProcess&>(*other).runner.channel_;
    std::optional<Dialogue> dialogue =
        relay(channel_, its_channel, interactor.accepting_status, stop_);
    if (!dialogue) break;
    is_busy_ = false;
    const Run& its_run = dialogue->interactor = other->wait();
    const bool has_crashed =
        its_run.usage.ending == Ending::killed || its_run.has_uncaught_exception;
    if (its_run.start == Start::fresh || !has_crashed)
      return std::make_shared<const Dialogue>(std::move(*dialogue));
  }
  return nullptr;
}

SupervisedRun SupervisedRunner::finish(const RunRequest& request) {
  std::shared_ptr<const Dialogue> dialogue;
  const auto await_the_end = [&]() -> std::optional<Reply> {
    if (!request.is_dialogue()) return await_reply(20 * request.limits.seconds + 40);
    if (request.interactor) dialogue = hold_dialogue(request, *request.interactor);
    return request.interactor && !dialogue ? std::nullopt : channel_.reply;
  };
  std::optional<Reply> reply = await_the_end();
  // A sandbox also ends with the thread that started it, so one loss is no cause for alarm.
  if (!reply) {
    begin(request);
    reply = await_the_end();
  }
  is_busy_ = !reply;
  held_core_.reset();
  Channel channel = std::exchange(channel_, {});
  if (!reply) throw JudgeFailure("the process that supervises the program was killed, twice");
  if (reply->was_starved)
    throw JudgeFailure("the machine is too busy to time the program; try again with fewer jobs");
  const bool is_server = launch_.mode == Mode::server;
  if (reply->start_error != 0 && !is_server)
    throw MissingTool(SystemError("run " + launch_.words.front(), reply->start_error).what());

  const std::size_t kept = reply->flood == Flood::none ? most_output : flood_kept;
  SupervisedRun run{{reply->usage, read_at(streams_[1], 0, std::min(size_of(streams_[1]), kept)),
                     errors(), is_server ? Start::warm : Start::fresh, detail_of(*reply)},
                    reply->signal,
                    reply->start_error};
  if (!request.wanted_files.empty()) run.files = unpack_wanted_files(transfer_.get());
  run.files.resize(request.wanted_files.size());
  if (request.is_dialogue()) run.output = std::move(channel.said);
  run.unflushed = std::move(channel.unflushed);
  run.dialogue = std::move(dialogue);
  return run;
}

std::unique_ptr<Process> SupervisedRunner::start(const RunRequest& request) {
  begin(request);
  return std::make_unique<SupervisedProcess>(*this, request);
}

std::unique_ptr<Runner> make_plain_runner(Launch launch, const std::atomic<bool>& stop) {
  return std::make_unique<SupervisedRunner>(std::move(launch), stop);
}

}  // namespace gridlock::process
