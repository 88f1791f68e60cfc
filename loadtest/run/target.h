// A server that bots connect to.
#pragma once

#include <optional>
#include <string_view>

#include "net/client/host.h"

namespace gasworks::loadtest {

// HOST:PORT is gRPC, and a ws:// or wss:// address is WebSocket.
std::optional<net::Target> parse_target(std::string_view address);

}  // namespace gasworks::loadtest
