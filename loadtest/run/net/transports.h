// Transports for thousands of connections on one thread. Each message costs one system call, and
// bytes move only during the transport's own calls.
#pragma once

#include <memory>

#include "client/cpp/transport.h"
#include "loadtest/run/net/socket.h"

namespace gasworks::loadtest {

// A Welcome holds the pack and the level.
inline constexpr std::size_t kMaxResponseBytes = std::size_t{256} << 20U;

std::unique_ptr<client::Transport> connect_websocket(Host& host);
std::unique_ptr<client::Transport> connect_grpc(Host& host);

}  // namespace gasworks::loadtest
