// A WebSocket whose binary messages are one stream's.
#pragma once

#include <memory>
#include <string_view>

#include "net/server/protocol.h"

namespace gasworks::net {

// It begins by answering the upgrade whose Sec-WebSocket-Key is `key`.
std::unique_ptr<Protocol> accept_websocket(Socket& socket, std::string_view key,
                                           const StreamOpener& open);

}  // namespace gasworks::net
