// One stream of messages to a server: a protocol, over TLS or not, on a socket of its own.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "net/client/host.h"
#include "net/core/byte_queue.h"
#include "net/core/client_protocol.h"

namespace gasworks::net {

// No call blocks, and bytes move only during the calls. A message costs one system call.
class ClientConnection {
 public:
  // Starts to connect, to each of the host's addresses in turn. `host` must outlive it.
  explicit ClientConnection(Host& host);

  // What cannot go now goes with a later call.
  void send(std::string_view message);
  // Gives the next message, if one has come.
  bool receive(std::string& message);
  // Ask it when receive() gives nothing. It is empty until the stream has ended, and then printable
  // ASCII that begins with the server's address.
  const std::string& end_cause() const { return end_cause_; }

  // The address that it has connected to, with another port. None before it has.
  std::shared_future<Lookup> same_host(std::uint16_t port) const;

 private:
  bool connect();
  void flush();
  // Returns whether any bytes came.
  bool read();
  void end(std::string_view cause);

  const std::unique_ptr<ClientProtocol> protocol_;
  bool connected_ = false;
  // Bytes have come since the protocol last had no message.
  bool may_hold_message_ = false;
  bool may_owe_bytes_ = true;
  std::optional<TcpSocket> socket_;
  std::string end_cause_;
  ByteQueue unsent_;
  std::unique_ptr<ClientTls::Session> tls_;

  Host& host_;
  const std::shared_future<Lookup> lookup_;
  const std::size_t first_address_;
  std::size_t addresses_tried_ = 0;
};

}  // namespace gasworks::net
