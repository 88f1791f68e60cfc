// Ends a blocking call on a socket whose other side has stopped answering.
#include "server/store/database/watchdog.h"

#include <fcntl.h>
#include <sys/socket.h>

#include "server/store/error.h"

namespace gasworks::store {

Watchdog::Watchdog(int socket) : socket_(::fcntl(socket, F_DUPFD_CLOEXEC, 0)) {
  if (!socket_.is_open()) throw DatabaseError("cannot use the database: too many open files");
  thread_ = std::thread([this] { watch(); });
}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Watchdog::arm(std::chrono::milliseconds timeout) {
  const std::lock_guard lock(mutex_);
  deadline_ = std::chrono::steady_clock::now() + timeout;
  changed_.notify_one();
}

void Watchdog::disarm() {
  const std::lock_guard lock(mutex_);
  deadline_.reset();
}

void Watchdog::fire() {
  fired_ = true;
  ::shutdown(socket_.number(), SHUT_RDWR);
}

void Watchdog::watch() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const auto deadline = deadline_;
    if (!deadline) {
      changed_.wait(lock);
    } else if (std::chrono::steady_clock::now() < *deadline) {
      changed_.wait_until(lock, *deadline);
    } else {
      return fire();
    }
  }
}

}  // namespace gasworks::store
