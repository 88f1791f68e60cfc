// All that a client asks of its operating system: addresses, and connections that never block.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gasworks::net {

struct Lookup {
  // Each holds the bytes of a sockaddr.
  std::vector<std::string> addresses;
  // Why there are none.
  std::string failure;
};

// It may block for seconds, unless `numeric_only`, which finds nothing for a name.
Lookup look_up(const std::string& host, std::uint16_t port, bool numeric_only);

// Finds out which sockets are ready, for all of them at once, so that the others cost no system
// call. Nothing ever waits on it, so a packet wakes nobody. It does nothing but on Linux.
class Poller {
 public:
  Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  void poll() const;

 private:
  friend class TcpSocket;
  int descriptor_ = -1;
};

class TcpSocket {
 public:
  // Starts to connect. With a poller, which must outlive it, it knows only what the last poll
  // found. Without one it asks the system at each call.
  TcpSocket(std::string_view address, const Poller* poller);
  TcpSocket(const TcpSocket&) = delete;
  TcpSocket& operator=(const TcpSocket&) = delete;
  ~TcpSocket();

  bool has_connected();
  // These two need a socket that has connected, and return how many bytes they moved.
  std::size_t send(std::string_view bytes);
  std::size_t receive(std::span<char> room);

  // If not, receive() would give nothing.
  bool may_have_input() const { return readable_ || hung_up_; }
  // Empty until it has failed to connect, or has nothing more to receive.
  const std::string& end_cause() const { return end_cause_; }

 private:
  friend class Poller;

  std::intptr_t descriptor_ = -1;
  bool polled_ = false;
  // What the poller has reported, less what has been used up since.
  bool readable_ = true;
  bool writable_ = true;
  bool hung_up_ = false;
  bool connected_ = false;
  std::string end_cause_;
};

}  // namespace gasworks::net
