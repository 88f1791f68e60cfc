// A child process with its output kept, and the waiting that tests do.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gasworks::test {

// Long, because it only ever runs out when a test fails, however busy the machine.
inline constexpr std::chrono::seconds kPatience{60};

// Returns false if the condition did not come true in kPatience.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }
  // Replaces the file in one step, and returns its path.
  std::string write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;

 private:
  std::filesystem::path path_;
};

using Words = std::vector<std::string>;

// It is killed when this is destroyed, or the thread that made it ends. If a sanitizer has reported
// anything in it, the test fails.
class Process {
 public:
  // `environment` holds NAME=value. Of the test's own variables, GASWORKS_* are not passed on.
  explicit Process(const Words& command, const Words& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t pid() const { return pid_; }
  bool running();
  void signal(int number);
  // The exit code, or 128 plus the signal that ended it. Throws after kPatience.
  int wait();

  // All that it has written so far.
  std::string out() const { return folder_.read("out"); }
  std::string err() const { return folder_.read("err"); }

 private:
  TemporaryFolder folder_;
  pid_t pid_ = 0;
  std::optional<int> exit_code_;
};

struct Finished {
  int exit_code = 0;
  std::string out;
  std::string err;
};

Finished run_program(const Words& command, const Words& environment = {});

// The binary of the build that the test belongs to.
std::string gasworks_binary();
Finished run_gasworks(Words arguments, const Words& environment = {});

}  // namespace gasworks::test
