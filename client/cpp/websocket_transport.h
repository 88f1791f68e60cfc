// The transport over WebSocket. Link gasworks::client_websocket for it.
#pragma once

#include <memory>
#include <string>

#include "client/cpp/transport.h"

namespace gasworks::client {

struct WebSocketOptions {
  // ws:// or, for TLS, wss://. With no path, it is /play.
  std::string url = "ws://127.0.0.1:7780/play";
  // The PEM text of the authorities to trust. Empty: the system's.
  std::string root_certificates;
};

// Bytes move during the client's own calls. Only the lookup of a host's name has a thread.
std::unique_ptr<Transport> make_websocket_transport(const WebSocketOptions& options);

}  // namespace gasworks::client
