// Runs admins' requests in order, and expires idempotency keys, results and guests between them.
#include "server/store/admin_queue.h"

#include <poll.h>

#include <utility>

namespace gasworks::store {
namespace {

constexpr std::chrono::minutes kExpiryInterval{10};
constexpr std::chrono::milliseconds kExpiryPause{100};

// An idle session that listens to nothing is sent nothing but a farewell.
bool has_hung_up(const Database& database) {
  pollfd socket{database.socket(), POLLIN, 0};
  return ::poll(&socket, 1, 0) != 0;
}

}  // namespace

AdminQueue::AdminQueue(const StoreOptions& options)
    : options_(options), thread_([this] { run(); }) {}

void AdminQueue::push(Request request) {
  std::unique_lock lock(mutex_);
  if (closed_ || queue_.size() >= options_.max_queued) {
    Error error = closed_ ? unavailable() : overloaded();
    lock.unlock();
    return request.refuse(std::move(error));
  }
  queue_.push_back({std::move(request), Clock::now() + options_.timeout});
  changed_.notify_one();
}

void AdminQueue::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  changed_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void AdminQueue::run() {
  while (const std::optional<Queued> queued = next()) {
    if (Clock::now() > queued->deadline) {
      queued->request.refuse(overloaded());
    } else {
      serve(queued->request);
    }
  }
  refuse_all();
  database_.reset();
}

std::optional<AdminQueue::Queued> AdminQueue::next() {
  std::unique_lock lock(mutex_);
  changed_.wait_until(lock, next_expiry_, [&] { return closed_ || !queue_.empty(); });
  if (closed_) return std::nullopt;
  if (Clock::now() >= next_expiry_) return Queued{expiry(), Clock::time_point::max()};
  Queued queued = std::move(queue_.front());
  queue_.pop_front();
  return queued;
}

AdminQueue::Request AdminQueue::expiry() {
  next_expiry_ = Clock::now() + kExpiryInterval;
  return {[this](Database& database) {
            if (database.expire()) next_expiry_ = Clock::now() + kExpiryPause;
          },
          [](const Error&) {}};
}

void AdminQueue::serve(const Request& request) {
  try {
    if (!database_ || has_hung_up(*database_)) database_.emplace(options_);
    request.run(*database_);
  } catch (const std::exception& error) {
    const bool was_connected = database_.has_value();
    database_.reset();
    request.refuse(unavailable());
    // The lease keeper reports an outage once; here it would be once for each request.
    if (was_connected) {
      write_log(options_.log, LogLevel::kWarning, error.what());
    } else {
      refuse_all();
    }
  }
}

void AdminQueue::refuse_all() {
  std::unique_lock lock(mutex_);
  const std::deque<Queued> waiting = std::exchange(queue_, {});
  lock.unlock();
  for (const Queued& queued : waiting) queued.request.refuse(unavailable());
}

}  // namespace gasworks::store
