// A PostgreSQL program that cannot outlive the thread that started it.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "server/store/cluster/installation.h"

namespace gasworks::store {

// The number that Launch::inherited has in the child.
inline constexpr int kInheritedDescriptor = 3;

struct Launch {
  std::vector<std::string> arguments;  // The first is the program's path.
  std::optional<Account> account;
  int output = -1;
  int inherited = -1;
};

// The child has its own session, so Ctrl-C reaches only us and players are saved first. If the
// starting thread ends, even by kill -9, the child gets SIGINT: PostgreSQL's fast shutdown.
class ChildProcess {
 public:
  explicit ChildProcess(Launch launch);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  // Stops it, less gently the longer it takes.
  ~ChildProcess();

  pid_t id() const { return id_; }
  // Returns whether it has ended by then.
  bool wait_for_exit(std::chrono::milliseconds timeout);
  bool succeeded() const { return status_ == 0; }

 private:
  pid_t id_ = 0;
  std::optional<int> status_;
};

}  // namespace gasworks::store
