// Joins that wait for the database, or for another holder to hand their player over.
#include "server/store/leases/join_queue.h"

namespace gasworks::store {

void JoinQueue::push(JoinRequest request, Reply<Joined> reply) {
  std::unique_lock lock(mutex_);
  if (closed_ || by_player_.size() + superseded_.size() >= options_.max_queued) {
    Error error = closed_ ? unavailable() : overloaded();
    lock.unlock();
    return reply(std::move(error));
  }
  if (auto older = by_player_.extract(request.player)) {
    by_due_.erase({older.mapped().due, older.key()});
    superseded_.push_back(std::move(older.mapped()));
  }
  insert({std::move(request), std::move(reply)});
}

void JoinQueue::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
}

std::optional<WaitingJoin> JoinQueue::take_due() {
  answer_superseded();
  const std::lock_guard lock(mutex_);
  if (by_due_.empty() || by_due_.begin()->first > Clock::now()) return std::nullopt;
  const auto first = by_due_.extract(by_due_.begin());
  return std::move(by_player_.extract(first.value().second).mapped());
}

void JoinQueue::put_back(WaitingJoin join, Clock::duration delay) {
  join.due = Clock::now() + delay;
  const std::lock_guard lock(mutex_);
  if (by_player_.contains(join.request.player)) {
    superseded_.push_back(std::move(join));
  } else {
    insert(std::move(join));
  }
}

JoinQueue::Clock::time_point JoinQueue::next_due() const {
  const std::lock_guard lock(mutex_);
  return by_due_.empty() ? Clock::time_point::max() : by_due_.begin()->first;
}

void JoinQueue::refuse_all(const Error& error) {
  std::unique_lock lock(mutex_);
  const auto waiting = std::exchange(by_player_, {});
  by_due_.clear();
  lock.unlock();
  answer_superseded();
  for (const auto& [player, join] : waiting) join.reply(error);
}

void JoinQueue::insert(WaitingJoin join) {
  std::string player = join.request.player;
  by_due_.emplace(join.due, player);
  by_player_.emplace(std::move(player), std::move(join));
}

void JoinQueue::answer_superseded() {
  std::unique_lock lock(mutex_);
  const std::vector<WaitingJoin> superseded = std::exchange(superseded_, {});
  lock.unlock();
  for (const WaitingJoin& join : superseded) {
    join.reply(Error{ErrorCode::kSuperseded, "the player has joined again"});
  }
}

}  // namespace gasworks::store
