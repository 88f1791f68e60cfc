#include "client/cpp/websocket_transport.h"

#include "client/cpp/net/net_transport.h"

namespace gasworks::client {

std::unique_ptr<Transport> make_websocket_transport(const WebSocketOptions& options) {
  return make_transport(
      websocket_target(options.url), options.root_certificates,
      '"' + options.url + "\" is not of the form ws://HOST:PORT or wss://HOST:PORT");
}

}  // namespace gasworks::client
