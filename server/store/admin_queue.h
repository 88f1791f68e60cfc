// Runs admins' requests on a thread and connection of their own, so that they never delay a join.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "server/store/database/database.h"

namespace gasworks::store {

class AdminQueue {
 public:
  // Exactly one of the two is called to its end.
  struct Request {
    std::function<void(Database&)> run;
    std::function<void(Error)> refuse;
  };

  explicit AdminQueue(const StoreOptions& options);
  AdminQueue(const AdminQueue&) = delete;
  AdminQueue& operator=(const AdminQueue&) = delete;
  ~AdminQueue() { close(); }

  void push(Request request);
  void close();

 private:
  using Clock = std::chrono::steady_clock;
  struct Queued {
    Request request;
    Clock::time_point deadline;
  };

  void run();
  std::optional<Queued> next();
  Request expiry();
  void serve(const Request& request);
  void refuse_all();

  const StoreOptions& options_;
  std::optional<Database> database_;
  Clock::time_point next_expiry_ = Clock::now();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Queued> queue_;
  bool closed_ = false;

  std::thread thread_;
};

}  // namespace gasworks::store
