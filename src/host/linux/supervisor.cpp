// The small process that stands between gridlock and a program under test. It starts the program,
// holds it to its limits, and kills whatever it leaves behind, even if gridlock itself is killed.
// It is a process of its own because a child inherits its parent's peak memory, and because inside
// a sandbox it lets one set-up serve every test.
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "base/platform/descriptor.hpp"
#include "base/platform/stopwatch.hpp"
#include "base/text/errors.hpp"
#include "base/text/text.hpp"
#include "base/text/units.hpp"
#include "host/linux/descendants.hpp"
#include "host/linux/file_transfer.hpp"
#include "host/linux/protocol.hpp"
#include "host/linux/sandbox.hpp"
#include "host/linux/spawn.hpp"
#include "host/linux/tracer.hpp"

namespace gridlock::process {
namespace {

constexpr int milliseconds_between_samples = 10;
/// However busy the machine is, a run ends after this many times its limit.
constexpr double most_time_limits = 20;
constexpr int milliseconds_to_get_ready = 20'000;
constexpr uid_t nobody = 65534;

void set_limit(int resource, std::uint64_t wanted, bool for_good) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(wanted, limit.rlim_max);
  if (for_good) limit.rlim_max = limit.rlim_cur;
  ::setrlimit(resource, &limit);
}

/// Root is exempt from the limit on processes, and owns too much, so it becomes someone else.
void give_up_root(uid_t user) {
  const auto become = [](uid_t id) {
    return ::setresgid(id, id, id) == 0 && ::setresuid(id, id, id) == 0;
  };
  if (::setgroups(0, nullptr) != 0 || !(become(user) || become(nobody))) {
    throw SystemError("give up root in the sandbox");
  }
}

bool is_flooded(int stream, std::uint64_t most) {
  struct stat file{};
  return ::fstat(stream, &file) == 0 && static_cast<std::uint64_t>(file.st_size) >= most;
}

/// Before 0.7, bubblewrap cannot bound a folder itself.
bool is_scratch_overfull(std::uint64_t room) {
  return std::ranges::any_of(scratch_folders, [room](const char* folder) {
    struct statvfs disk{};
    return ::statvfs(folder, &disk) == 0 && (disk.f_blocks - disk.f_bfree) * disk.f_frsize > room;
  });
}

/// Each word in `text` ends with a zero byte.
Words unpacked(std::string_view text) {
  Words words;
  for (; !text.empty(); text.remove_prefix(words.back().size() + 1))
    words.emplace_back(text.substr(0, text.find('\0')));
  return words;
}

using Pipes = std::array<Descriptor, 2>;

/// Reads a message that starts with a `Header`, and returns the rest. Nothing if there is none.
template <typename Header>
std::optional<std::string_view> receive(Header& header, std::span<char> buffer, Pipes& pipes) {
  iovec text{buffer.data(), buffer.size()};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(2 * sizeof(int))> rights{};
  msghdr packet{nullptr, 0, &text, 1, rights.data(), rights.size(), 0};
  const ssize_t length = ::recvmsg(control_descriptor, &packet, MSG_CMSG_CLOEXEC);
  if (std::cmp_less(length, sizeof header)) return std::nullopt;
  if (const cmsghdr* const part = CMSG_FIRSTHDR(&packet)) {
    std::array<int, 2> ends{};
    std::memcpy(ends.data(), CMSG_DATA(part), sizeof ends);
    pipes = {Descriptor(ends[0]), Descriptor(ends[1])};
  }
  std::memcpy(&header, buffer.data(), sizeof header);
  return std::string_view(buffer.data() + sizeof header, buffer.data() + length);
}

ino_t inode_of(const Descriptor& file) {
  struct stat status{};
  return ::fstat(file.get(), &status) == 0 ? status.st_ino : 0;
}

Reply reply_of(int status, std::uint64_t microseconds, std::uint64_t kibibytes) {
  const bool has_exited = WIFEXITED(status);
  return {{has_exited ? Ending::exited : Ending::killed, has_exited ? WEXITSTATUS(status) : 0,
           static_cast<double>(microseconds) / 1e6, kibibytes * 1024},
          has_exited ? 0 : WTERMSIG(status)};
}

class Supervisor {
 public:
  Supervisor(const Setup& setup, Words words) : setup_(setup), words_(std::move(words)) {
    sigset_t held;
    ::sigemptyset(&held);
    ::sigaddset(&held, SIGCHLD);
    child_events_ = Descriptor(::signalfd(-1, &held, SFD_CLOEXEC | SFD_NONBLOCK));
    ::sigaddset(&held, SIGPIPE);
    ::sigprocmask(SIG_SETMASK, &held, nullptr);
  }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() { kill_descendants(); }

  /// Each of `arguments` ends with a zero byte.
  Reply run(const Request& request, std::string_view arguments, Pipes pipes) {
    is_clean_ = false;
    order_ = Order::run;
    move_to(request.cores);
    pipes_ = std::move(pipes);
    dialogue_.reset();
    if (pipes_[0].is_open()) dialogue_ = {inode_of(pipes_[0]), inode_of(pipes_[1])};
    std::optional<DeliveredFiles> files;
    int failure = request.has_files ? files.emplace(transfer_descriptor, scratch_).unpack() : 0;
    if (failure == 0) failure = is_server() ? ask_server(arguments) : start(unpacked(arguments));
    pipes_ = {};
    const Reply reply =
        failure != 0 ? Reply{.usage = {}, .start_error = failure} : watch(request.limits);
    if (!is_clean_) dismiss_children();
    if (files) files->pack_wanted();
    return reply;
  }

 private:
  [[nodiscard]] bool is_server() const { return setup_.mode == Mode::server; }

  /// A program inherits its cores from this process, or from its server.
  void move_to(const cpu_set_t& cores) {
    if (CPU_EQUAL(&cores, &cores_)) return;
    cores_ = cores;
    ::sched_setaffinity(0, sizeof cores, &cores);
    if (requests_.is_open()) ::sched_setaffinity(child_, sizeof cores, &cores);
  }

  /// In a child.
  void take_pipes() const {
    if (!pipes_[0].is_open()) return;
    ::dup2(pipes_[0].get(), STDIN_FILENO);
    ::dup2(pipes_[1].get(), STDOUT_FILENO);
  }

  /// Returns errno, or 0. `links` become a server's descriptors 3 and 4.
  int start(const Words& arguments, std::array<int, 2> links = {}) {
    Words call = words_;
    call.insert(call.end(), arguments.begin(), arguments.end());
    const WordArray array(std::move(call));
    char* const* const words = array.data();
    const bool serves = is_server();
    sigset_t none;
    ::sigemptyset(&none);
    if (setup_.mode == Mode::traced) {
      child_ = ::fork();
      if (child_ != 0) return child_ < 0 ? errno : 0;
      ::sigprocmask(SIG_SETMASK, &none, nullptr);
      take_pipes();
      ::_exit(static_cast<int>(trace_program(words, setup_.stack_bytes)));
    }
    volatile int failure = 0;
    // posix_spawn cannot make a subreaper, and takes longer. Only system calls follow in the child.
    // NOLINTBEGIN(bugprone-unsafe-functions,clang-analyzer-*fork)
    const pid_t child = ::vfork();
    if (child == 0) {
      ::setpgid(0, 0);
      ::prctl(PR_SET_PDEATHSIG, SIGKILL);
      ::sigprocmask(SIG_SETMASK, &none, nullptr);
      take_pipes();
      if (serves) {
        ::dup2(links[0], 3);
        ::dup2(links[1], 4);
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
      }
      ::execvp(words[0], words);
      failure = errno;
      ::_exit(127);
    }
    // NOLINTEND(bugprone-unsafe-functions,clang-analyzer-*fork)
    if (child < 0) return errno;
    child_ = child;
    return failure;
  }

  /// Pipes, since Java can open no socket by its number. Returns errno, or 0.
  int start_server() {
    std::array<int, 2> down{-1, -1};
    std::array<int, 2> up{-1, -1};
    const bool has_pipes =
        (dialogue_ ? ::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, down.data())
                   : ::pipe2(down.data(), O_CLOEXEC)) == 0 &&
        ::pipe2(up.data(), O_CLOEXEC) == 0;
    // A runtime notes at its start what its streams are, so they must be pipes then too.
    std::array<int, 2> unused{-1, -1};
    if (dialogue_ && ::pipe2(unused.data(), O_CLOEXEC) != 0) return errno;
    pipes_ = {Descriptor(unused[0]), Descriptor(unused[1])};
    serves_dialogues_ = dialogue_.has_value();
    requests_ = Descriptor(down[1]);
    replies_ = Descriptor(up[0]);
    {
      const std::array theirs{Descriptor(down[0]), Descriptor(up[1])};
      if (const int failure = has_pipes ? start({}, {down[0], up[1]}) : errno) return failure;
    }
    std::array<pollfd, 2> events{{{control_descriptor, POLLIN, 0}, {replies_.get(), POLLIN, 0}}};
    ::poll(events.data(), events.size(), milliseconds_to_get_ready);
    std::array<char, 16> line{};
    const bool is_ready =
        events[1].revents != 0 && ::read(replies_.get(), line.data(), line.size()) > 0;
    return is_ready ? 0 : server_never_ready;
  }

  int ask_server(std::string_view arguments) {
    const Pipes pipes = std::exchange(pipes_, {});
    if (serves_dialogues_ != dialogue_.has_value()) dismiss_children();
    if (const int failure = requests_.is_open() ? 0 : start_server()) return failure;
    const std::string message = (dialogue_ ? "?" : "!") + std::string(arguments);
    if (::write(requests_.get(), message.data(), message.size()) < 0) return errno;
    if (dialogue_)
      send_with_descriptors(requests_.get(), "?", std::array{pipes[0].get(), pipes[1].get()});
    return 0;
  }

  void dismiss_children() {
    kill_descendants();
    requests_ = {};
    replies_ = {};
  }

  void signal_program(int signal) const { signal_descendants(signal, is_server() ? child_ : 0); }

  void take_order() {
    Request request;
    if (!dialogue_ || ::recv(control_descriptor, &request, sizeof request, 0) != sizeof request)
      throw Error("the runner has hung up");
    order_ = request.order;
    signal_program(order_ == Order::flush ? SIGWINCH : SIGKILL);
  }

  /// Tells the runner what the program does in a dialogue.
  void report(Reply sample, bool is_working, const std::array<ino_t, 2>& pipes) const {
    // A server may have forked since the order came, and not every program obeys one to flush.
    if (order_ == Order::stop || (order_ == Order::flush && !is_working)) signal_program(SIGKILL);
    sample.activity = is_working ? Activity::working : activity_at_rest(pipes);
    ::send(control_descriptor, &sample, sizeof sample, MSG_NOSIGNAL | MSG_DONTWAIT);
  }

  /// What came of the run, if it has ended.
  std::optional<Reply> collect(bool server_spoke) {
    std::array<char, 512> message{};
    if (server_spoke) {
      const ssize_t length = ::read(replies_.get(), message.data(), message.size());
      const auto fields =
          words_of({message.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))});
      if (fields.size() != 4) return Reply{.usage = {}, .start_error = EPIPE};
      const auto field = [&fields](std::size_t i) { return whole_number(fields[i]).value_or(1); };
      is_clean_ = field(3) == 0;
      return reply_of(static_cast<int>(field(0)), field(1), field(2));
    }
    [[maybe_unused]] const ssize_t drained =
        ::read(child_events_.get(), message.data(), message.size());
    int status = 0;
    rusage used{};
    for (pid_t ended = 0; (ended = ::wait4(-1, &status, WNOHANG, &used)) > 0;) {
      if (ended != child_) continue;
      if (is_server()) return Reply{.usage = {}, .start_error = EPIPE};
      return reply_of(status,
                      (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1'000'000 +
                          used.ru_utime.tv_usec + used.ru_stime.tv_usec,
                      used.ru_maxrss);
    }
    return std::nullopt;
  }

  [[nodiscard]] Flood flood_so_far(const RunLimits& limits) const {
    if (is_flooded(STDOUT_FILENO, limits.output_bytes)) return Flood::output;
    if (is_flooded(STDERR_FILENO, most_output)) return Flood::errors;
    return setup_.is_sandboxed && is_scratch_overfull(setup_.file_bytes) ? Flood::files
                                                                         : Flood::none;
  }

  /// Whether a limit was passed. If so, `reply` is made to say which.
  bool note_limit(Reply& reply, double asleep, const RunLimits& limits) const {
    Usage& usage = reply.usage;
    reply.flood = flood_so_far(limits);
    if (reply.flood != Flood::none) {
      usage.ending = Ending::too_much_output;
    } else if (usage.peak_bytes > limits.bytes) {
      usage.ending = Ending::out_of_memory;
    } else if (usage.seconds + asleep > limits.seconds) {
      usage.ending = asleep > usage.seconds ? Ending::asleep : Ending::out_of_time;
    } else {
      return false;
    }
    reply.start_error = 0;
    return true;
  }

  Reply watch(const RunLimits& limits) {
    const Stopwatch clock;
    double last_sample = 0;
    double asleep = 0;
    double at_rest = 0;
    double earlier_runs = 0;
    double sampled_seconds = 0;
    std::uint64_t last_bytes = 0;
    while (true) {
      std::array<pollfd, 3> events{{{control_descriptor, POLLIN, 0},
                                    {replies_.get(), POLLIN, 0},
                                    {child_events_.get(), POLLIN, 0}}};
      ::poll(events.data(), events.size(), milliseconds_between_samples);
      if (events[0].revents != 0) take_order();
      if (std::optional<Reply> reply = collect(events[1].revents != 0)) {
        reply->usage.seconds = std::max(reply->usage.seconds, sampled_seconds);
        note_limit(*reply, asleep, limits);
        return *reply;
      }
      const double now = clock.elapsed().count();
      if (1000 * (now - last_sample) < milliseconds_between_samples) continue;
      const auto sampled_at = std::chrono::steady_clock::now();
      const Census census = count_descendants(limits.bytes);
      if (is_server() && last_sample == 0) earlier_runs = census.processor_seconds;
      // If we were held up ourselves, the gap says nothing about the program.
      const double gap = std::min(now - last_sample, milliseconds_between_samples * 0.002);
      if (!census.is_working && !dialogue_) asleep += gap;
      if (!census.is_working && dialogue_) at_rest += now - last_sample;
      last_sample = now;
      // Around a fork or an exit, shared pages can be counted twice for a moment.
      const std::uint64_t lasting =
          std::min(std::exchange(last_bytes, census.resident_bytes), census.resident_bytes);
      sampled_seconds = census.processor_seconds - earlier_runs;
      Reply reply{{Ending::too_many_processes, 0, sampled_seconds,
                   census.processes > 1 ? lasting : census.resident_bytes}};
      if (census.processes > most_processes || note_limit(reply, asleep, limits)) return reply;
      reply.was_starved = now - at_rest > most_time_limits * limits.seconds + 5;
      if (reply.was_starved) return reply;
      reply.sampled_at = sampled_at;
      reply.seconds_sampled = gap;
      if (dialogue_) report(reply, census.is_working, *dialogue_);
    }
  }

  Setup setup_;
  Words words_;
  std::filesystem::path scratch_ = std::filesystem::temp_directory_path();
  Descriptor child_events_;
  Descriptor requests_;
  Descriptor replies_;
  /// The program's ends of a dialogue, until it has started.
  Pipes pipes_;
  /// Their inodes, if the run is a dialogue.
  std::optional<std::array<ino_t, 2>> dialogue_;
  Order order_ = Order::run;
  cpu_set_t cores_{};
  bool serves_dialogues_ = false;
  /// The program, or its server.
  pid_t child_ = 0;
  /// Whether the run has ended and left only the server.
  bool is_clean_ = false;
};

void apply_setup(const Setup& setup) {
  set_limit(RLIMIT_STACK, setup.stack_bytes, false);
  set_limit(RLIMIT_FSIZE, setup.file_bytes, true);
  set_limit(RLIMIT_CORE, 0, true);
  if (setup.is_sandboxed) {
    if (setup.user != 0) give_up_root(setup.user);
    set_limit(RLIMIT_NPROC, 4 * most_processes, true);  // this one counts threads too
    ::prctl(PR_SET_DUMPABLE, 0);                        // so that the program cannot trace us
    ::umask(022);                                       // another user runs what this one compiles
  }
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  // Where huge pages are the default, each touch of a sparse array would count as 2 MiB.
  ::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
}

}  // namespace

std::optional<int> supervise_if_asked(std::span<const std::string> arguments) {
  if (arguments.empty() || arguments.front() != supervisor_flag) return std::nullopt;
  std::vector<char> buffer(longest_setup);
  Setup setup;
  Pipes pipes;
  Words words = unpacked(receive(setup, buffer, pipes).value_or(""));
  if (words.size() <= setup.settings || ::fcntl(control_descriptor, F_SETFD, FD_CLOEXEC) != 0 ||
      ::fcntl(transfer_descriptor, F_SETFD, FD_CLOEXEC) != 0) {
    throw InvalidArgument("--supervise is for gridlock's own use");
  }
  apply_setup(setup);
  for (const std::string& setting : std::span(words).first(setup.settings)) {
    const std::size_t equals = setting.find('=');
    ::setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
  }
  words.erase(words.begin(), words.begin() + setup.settings);

  Supervisor supervisor(setup, std::move(words));
  Reply reply;
  while (::send(control_descriptor, &reply, sizeof reply, MSG_NOSIGNAL) == sizeof reply) {
    Request request;
    std::optional<std::string_view> rest = receive(request, buffer, pipes);
    while (rest && request.order != Order::run) rest = receive(request, buffer, pipes);
    if (!rest) break;
    reply = supervisor.run(request, *rest, std::exchange(pipes, {}));
  }
  return 0;
}

}  // namespace gridlock::process
