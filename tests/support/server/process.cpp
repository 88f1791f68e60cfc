// A child process with its output kept.
#include "tests/support/server/process.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string_view>
#include <thread>

#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

std::vector<char*> c_strings(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

Words with_inherited(Words environment) {
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!std::string_view(*entry).starts_with("GASWORKS_")) environment.emplace_back(*entry);
  }
  return environment;
}

bool has_sanitizer_report(const std::string& errors) {
  return errors.find("Sanitizer: ") != std::string::npos ||
         errors.find(": runtime error: ") != std::string::npos;
}

}  // namespace

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

TemporaryFolder::TemporaryFolder() : path_(make_private_folder()) {}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::write(const std::string& name, const std::string& text) const {
  std::ofstream(path_ / "being-written", std::ios::binary) << text;
  std::filesystem::rename(path_ / "being-written", path_ / name);
  return path_ / name;
}

std::string TemporaryFolder::read(const std::string& name) const {
  std::ifstream file(path_ / name, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Process::Process(const Words& command, const Words& environment) {
  const Words variables = with_inherited(environment);
  const std::vector<char*> argv = c_strings(command);
  const std::vector<char*> envp = c_strings(variables);
  const std::string out = folder_.write("out", "");
  const std::string err = folder_.write("err", "");

  pid_ = fork();
  if (pid_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (pid_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open(out.c_str(), O_WRONLY), STDOUT_FILENO);
  dup2(open(err.c_str(), O_WRONLY), STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);
  execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (running()) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  // The exit code does not tell: the test may have killed the process, or expected it to fail.
  const std::string errors = err();
  if (has_sanitizer_report(errors)) ADD_FAILURE() << "a sanitizer reported:\n" << errors;
}

bool Process::running() {
  int status = 0;
  if (!exit_code_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !exit_code_;
}

void Process::signal(int number) {
  if (running()) kill(pid_, number);
}

int Process::wait() {
  if (eventually([this] { return !running(); })) return exit_code_.value();
  throw std::runtime_error("the process did not end; it wrote:\n" + err());
}

Finished run_program(const Words& command, const Words& environment) {
  Process process(command, environment);
  return {process.wait(), process.out(), process.err()};
}

std::string gasworks_binary() {
  if (const char* build = std::getenv("GASWORKS_TEST_BUILD_DIR")) {
    return std::string(build) + "/gasworks";
  }
  // Run by hand, the test's program is somewhere below the build folder.
  auto folder = std::filesystem::canonical("/proc/self/exe");
  while (folder.has_relative_path() && !exists(folder / "CMakeCache.txt")) {
    folder = folder.parent_path();
  }
  return folder / "gasworks";
}

Finished run_gasworks(Words arguments, const Words& environment) {
  arguments.insert(arguments.begin(), gasworks_binary());
  return run_program(arguments, environment);
}

}  // namespace gasworks::test
