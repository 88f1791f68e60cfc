// A PostgreSQL program that cannot outlive the thread that started it.
#include "server/store/cluster/child_process.h"

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "server/store/error.h"

namespace gasworks::store {
namespace {

constexpr std::chrono::seconds kShutdownPatience{15};
constexpr std::chrono::milliseconds kExitPoll{5};

bool arrange_descriptors(const Launch& launch) {
  // Moved clear of the numbers that they are about to take.
  const int output = ::fcntl(launch.output, F_DUPFD, kInheritedDescriptor + 1);
  const int inherited = ::fcntl(launch.inherited, F_DUPFD, kInheritedDescriptor + 1);
  const int nothing = ::open("/dev/null", O_RDONLY);
  if (::dup2(nothing, STDIN_FILENO) < 0 || ::dup2(output, STDOUT_FILENO) < 0 ||
      ::dup2(output, STDERR_FILENO) < 0 || ::dup2(inherited, kInheritedDescriptor) < 0) {
    return false;
  }
  ::closefrom(kInheritedDescriptor + 1);
  return true;
}

void reset_signals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

bool become(const Account& account) {
  ::setgroups(0, nullptr);  // A user namespace may forbid this, and then there are none to drop.
  return ::setgid(account.group) == 0 && ::setuid(account.user) == 0;
}

// Runs between fork and exec, where nothing may allocate.
[[noreturn]] void run_child(const Launch& launch, char* const* arguments, pid_t parent) {
  ::setsid();
  reset_signals();
  // A change of user clears the death signal, so that comes after.
  if (arrange_descriptors(launch) && ::chdir("/") == 0 &&
      (!launch.account || become(*launch.account)) && ::prctl(PR_SET_PDEATHSIG, SIGINT) == 0 &&
      ::getppid() == parent) {
    const std::array<const char*, 3> environment = {"LC_ALL=C", "PATH=/usr/bin:/bin", nullptr};
    ::execve(arguments[0], arguments, const_cast<char* const*>(environment.data()));
  }
  constexpr std::string_view kFailure = "FATAL: cannot run the program as an unprivileged user\n";
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, kFailure.data(), kFailure.size());
  ::_exit(127);
}

}  // namespace

ChildProcess::ChildProcess(Launch launch) {
  std::vector<char*> arguments;
  arguments.reserve(launch.arguments.size() + 1);
  for (std::string& argument : launch.arguments) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  const pid_t parent = ::getpid();
  id_ = ::fork();
  if (id_ == 0) run_child(launch, arguments.data(), parent);
  if (id_ < 0) {
    throw DatabaseError("cannot start PostgreSQL: " + std::generic_category().message(errno));
  }
}

ChildProcess::~ChildProcess() {
  for (const int signal : {SIGINT, SIGQUIT, SIGKILL}) {
    if (status_) return;
    ::kill(id_, signal);
    wait_for_exit(kShutdownPatience);
  }
}

bool ChildProcess::wait_for_exit(std::chrono::milliseconds timeout) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (!status_) {
    int status = 0;
    if (::waitpid(id_, &status, WNOHANG) != 0) {
      status_ = status;
    } else if (std::chrono::steady_clock::now() >= deadline) {
      return false;
    } else {
      std::this_thread::sleep_for(kExitPoll);
    }
  }
  return true;
}

}  // namespace gasworks::store
