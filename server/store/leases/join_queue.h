// Joins that wait for the database, or for another holder to hand their player over.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "server/store/error.h"
#include "server/store/options.h"
#include "server/store/requests.h"

namespace gasworks::store {

struct WaitingJoin {
  using Clock = std::chrono::steady_clock;

  JoinRequest request;
  Reply<Joined> reply;
  Clock::time_point due = Clock::now();  // When to try next.
  std::optional<Clock::time_point> handover_deadline;
};

// Any thread may push; the rest is for the lease keeper's.
class JoinQueue {
 public:
  using Clock = WaitingJoin::Clock;

  explicit JoinQueue(const StoreOptions& options) : options_(options) {}

  // Takes the place of a waiting join of the same player. Refuses at once if full or closed.
  void push(JoinRequest request, Reply<Joined> reply);
  void close();

  std::optional<WaitingJoin> take_due();
  void put_back(WaitingJoin join, Clock::duration delay);
  Clock::time_point next_due() const;

  void refuse_all(const Error& error);

 private:
  void insert(WaitingJoin join);
  void answer_superseded();

  const StoreOptions& options_;
  mutable std::mutex mutex_;
  std::map<std::string, WaitingJoin> by_player_;
  std::set<std::pair<Clock::time_point, std::string>> by_due_;
  std::vector<WaitingJoin> superseded_;
  bool closed_ = false;
};

}  // namespace gasworks::store
