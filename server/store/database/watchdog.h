// Ends a blocking call on a socket whose other side has stopped answering.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "server/store/descriptor.h"

namespace gasworks::store {

// libpq has no timeout for a statement, and a frozen server enforces none. Shutting the socket
// down makes the call fail as if the server had gone.
class Watchdog {
 public:
  explicit Watchdog(int socket);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  void arm(std::chrono::milliseconds timeout);
  void disarm();
  void fire();
  bool has_fired() const { return fired_; }

 private:
  void watch();

  Descriptor socket_;  // A duplicate, as libpq may close its own and the number be reused.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  std::atomic<bool> fired_ = false;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace gasworks::store
