// A server that bots connect to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "client/cpp/websocket/url.h"

namespace gasworks::loadtest {

enum class Protocol : std::uint8_t { kGrpc, kWebSocket };

struct Target {
  Protocol protocol = Protocol::kGrpc;
  // For gRPC, its path is that of the method.
  client::WebSocketUrl url;
  // The PEM text of the authorities to trust. Empty: the system's.
  std::string root_certificates;
};

// HOST:PORT is gRPC, and a ws:// or wss:// address is WebSocket.
std::optional<Target> parse_target(std::string_view address);

}  // namespace gasworks::loadtest
