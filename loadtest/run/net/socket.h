// TCP connections that never block, and make no system call unless there is something to move.
#pragma once

#include <sys/socket.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "loadtest/run/net/target.h"
#include "loadtest/run/net/tls.h"

namespace gasworks::loadtest {

// Finds out which sockets are ready, for all of them at once. Nothing ever waits on it, so a packet
// wakes nobody.
class Poller {
 public:
  Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  void poll() const;

 private:
  friend class Socket;
  int epoll_;
  // Every socket reads into this, which therefore stays in the cache.
  std::vector<char> buffer_;
};

// What the connections to one target share. It and the poller must outlive them.
class Host {
 public:
  struct Address {
    sockaddr_storage storage{};
    socklen_t size = 0;
  };

  Host(Target target, Poller& poller);
  const Target& target() const { return target_; }

 private:
  friend class Socket;
  // Each call starts from another, so that a name with many addresses shares the bots among them.
  std::vector<Address> addresses();
  void look_up();

  Target target_;
  Poller& poller_;
  std::optional<TlsContext> tls_;
  std::vector<Address> addresses_;
  std::string lookup_failure_;
  // A lookup holds up every bot, so its answer is kept for a while: less, if nothing connects.
  bool in_doubt_ = true;
  std::optional<std::chrono::steady_clock::time_point> looked_up_at_;
};

class Socket {
 public:
  // Starts to connect.
  explicit Socket(Host& host);
  Socket(const Socket&) = delete;
  Socket& operator=(const Socket&) = delete;
  ~Socket();

  // Append to it, and then flush.
  std::string& outgoing() { return tls_ ? unencrypted_ : unsent_; }
  // What cannot go now goes with a later flush or read.
  void flush();
  // Appends what had arrived by the last poll, and says whether there was any.
  bool read(std::string& into);

  // The first cause given is the one that is kept.
  void end(std::string_view cause);
  // Empty until the connection has ended.
  const std::string& end_cause() const { return end_cause_; }

 private:
  void connect_to_next(std::string failure);
  bool connected();
  void close();

  Host& host_;
  int fd_ = -1;
  // What the poller has reported, less what has been used up since.
  std::uint32_t ready_ = 0;
  bool connecting_ = true;
  std::string unsent_;
  std::string end_cause_;
  std::optional<TlsSession> tls_;
  std::string unencrypted_;
  std::vector<Host::Address> untried_;
};

}  // namespace gasworks::loadtest
