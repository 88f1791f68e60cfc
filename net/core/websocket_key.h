// How the two ends of an upgrade prove that they speak WebSocket (RFC 6455, section 4).
#pragma once

#include <string>
#include <string_view>

namespace gasworks::net {

// A Sec-WebSocket-Key.
std::string new_websocket_key();
// The Sec-WebSocket-Accept that answers `key`.
std::string websocket_acceptance(std::string_view key);

}  // namespace gasworks::net
