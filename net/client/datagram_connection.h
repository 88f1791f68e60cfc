// A client's end of a connection's datagrams: sealed, on a socket of its own. No call blocks.
#pragma once

#include <future>
#include <optional>
#include <string>
#include <string_view>

#include "net/client/sockets.h"
#include "net/core/client_seal.h"

namespace gasworks::net {

class DatagramConnection {
 public:
  // Until `lookup` has found an address, and if it finds none, all that is sent is lost.
  DatagramConnection(std::shared_future<Lookup> lookup, ClientSeal seal, const Poller* poller);

  // Of at most kMaxPayloadBytes.
  void send(std::string_view packet);
  // Gives the next packet, if one has come. It answers the server's challenges on the way.
  bool receive(std::string& packet);

 private:
  void open_socket();

  std::shared_future<Lookup> lookup_;
  const Poller* poller_;
  std::optional<UdpSocket> socket_;
  ClientSeal seal_;
};

}  // namespace gasworks::net
