// The parts of a WebSocket address.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gasworks::client {

struct WebSocketUrl {
  bool tls = false;
  // As it was written, for the Host header.
  std::string authority;
  // An IPv6 address has no brackets here.
  std::string host;
  std::string port;
  std::string path;
};

std::optional<WebSocketUrl> parse_websocket_url(std::string_view text);

}  // namespace gasworks::client
