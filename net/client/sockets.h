// All that a client asks of its operating system: addresses, and sockets that never block.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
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

// The same host's address, with another port.
std::string with_port(std::string address, std::uint16_t port);

// What a poller has reported of a socket, less what has been used up since. With none, it is all
// that may be so.
struct Readiness {
  bool polled = false;
  bool readable = true;
  bool writable = true;
  bool hung_up = false;
};

// Finds out which sockets are ready, for all of them at once, so that the others cost no system
// call. Nothing ever waits on it, so a packet wakes nobody. It does nothing but on Linux.
class Poller {
 public:
  Poller();
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  // `readiness` must last until the socket is closed.
  void watch(std::intptr_t descriptor, Readiness& readiness) const;
  void poll() const;

 private:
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
  bool may_have_input() const { return readiness_.readable || readiness_.hung_up; }
  // Empty until it has failed to connect, or has nothing more to receive.
  const std::string& end_cause() const { return end_cause_; }

 private:
  std::intptr_t descriptor_ = -1;
  Readiness readiness_;
  bool connected_ = false;
  std::string end_cause_;
};

// It is bound to no address of this machine's, so it goes on working when that changes. Whatever
// goes wrong is only a lost datagram.
class UdpSocket {
 public:
  UdpSocket(std::string address, const Poller* poller);
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  void send(std::string_view datagram) const;
  // The size of the next one, from any address. One that is larger than `room` is cut short.
  std::optional<std::size_t> receive(std::span<char> room);

 private:
  std::string address_;
  std::intptr_t descriptor_ = -1;
  Readiness readiness_;
};

}  // namespace gasworks::net
