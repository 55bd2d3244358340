#include "host/linux/tracer.hpp"

#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <map>

#include "host/linux/descendants.hpp"

namespace gridlock::process {
namespace {

constexpr int system_call_stop = SIGTRAP | 0x80;

/// `call` remembers the task's system call from its entry to its exit.
TraceFinding finding_in_call(pid_t task, std::uint64_t& call) {
  __ptrace_syscall_info info{};
  if (::ptrace(PTRACE_GET_SYSCALL_INFO, task, sizeof info, &info) <= 0)
    return errno == ESRCH ? TraceFinding::none : TraceFinding::unknown;
  if (info.op == PTRACE_SYSCALL_INFO_ENTRY) {
    call = info.entry.nr;
    const bool signals = call == SYS_kill || call == SYS_tgkill;
    const auto signal = static_cast<int>(info.entry.args[call == SYS_kill ? 1 : 2]);
    return signals && is_sent_to_end(signal) ? TraceFinding::sent_a_signal : TraceFinding::none;
  }
  const std::int64_t error = info.exit.is_error != 0 ? -info.exit.rval : 0;
  if (error == ENOMEM && (call == SYS_mmap || call == SYS_mprotect))
    return TraceFinding::refused_memory;
  if (error == EAGAIN && (call == SYS_clone || call == SYS_clone3))
    return TraceFinding::refused_task;
  if (error == EMFILE || error == ENFILE) return TraceFinding::refused_task;
  // V8 asks for protection keys, and "no space" is the kernel's word for having none.
  if ((error == ENOSPC && call != SYS_pkey_alloc) || error == EDQUOT)
    return TraceFinding::refused_disk;
  return error == EFBIG ? TraceFinding::refused_file_size : TraceFinding::none;
}

TraceFinding finding_in_fault(pid_t task, std::uint64_t stack_bytes) {
  siginfo_t fault{};
  ::ptrace(PTRACE_GETSIGINFO, task, nullptr, &fault);
  const std::uint64_t depth = top_of_stack(task) - reinterpret_cast<std::uintptr_t>(fault.si_addr);
  return depth < stack_bytes ? TraceFinding::refused_stack : TraceFinding::none;
}

}  // namespace

TraceFinding trace_program(char* const* words, std::uint64_t stack_bytes) {
  const pid_t program = ::fork();
  if (program == 0) {
    if (::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) ::execvp(words[0], words);
    ::_exit(1);
  }
  int status = 0;
  constexpr long options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                           PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
  if (program < 0 || ::waitpid(program, &status, 0) < 0 || !WIFSTOPPED(status) ||
      ::ptrace(PTRACE_SETOPTIONS, program, nullptr, options) != 0) {
    return TraceFinding::unknown;
  }
  std::map<pid_t, std::uint64_t> calls;
  for (pid_t task = program; task > 0; task = ::waitpid(-1, &status, __WALL)) {
    if (!WIFSTOPPED(status) && task == program) break;
    if (!WIFSTOPPED(status)) continue;
    const int signal = WSTOPSIG(status);
    TraceFinding finding = TraceFinding::none;
    if (signal == system_call_stop) finding = finding_in_call(task, calls[task]);
    if (signal == SIGSEGV) finding = finding_in_fault(task, stack_bytes);
    if (finding != TraceFinding::none) return finding;
    const bool is_ours = signal == system_call_stop || signal == SIGTRAP || signal == SIGSTOP;
    ::ptrace(PTRACE_SYSCALL, task, nullptr, long{is_ours ? 0 : signal});
  }
  return TraceFinding::none;
}

}  // namespace gridlock::process
