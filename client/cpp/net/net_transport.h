// The game's stream on net/, over either protocol.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/cpp/transport.h"
#include "net/client/host.h"

namespace gasworks::client {

// From HOST:PORT, where the port is 443 if it is left out.
std::optional<net::Target> grpc_target(std::string_view address);
// From ws:// or wss://, where the path is /play if it is left out.
std::optional<net::Target> websocket_target(std::string_view text);

// Bytes move only during its own calls.
std::unique_ptr<Transport> make_transport(std::shared_ptr<net::Host> host);
// With a host of its own. If there is no target, each stream ends at once with `refusal`.
std::unique_ptr<Transport> make_transport(std::optional<net::Target> target,
                                          const std::string& root_certificates,
                                          std::string refusal);

}  // namespace gasworks::client
