#include "loadtest/run/net/target.h"

namespace gasworks::loadtest {

std::optional<Target> parse_target(std::string_view address) {
  if (const auto url = client::parse_websocket_url(address)) {
    return Target{Protocol::kWebSocket, *url};
  }
  if (address.find('/') != std::string_view::npos) return std::nullopt;
  const auto url =
      client::parse_websocket_url("ws://" + std::string(address) + "/gasworks.v1.Game/Play");
  if (!url || !address.ends_with(':' + url->port)) return std::nullopt;
  return Target{Protocol::kGrpc, *url};
}

}  // namespace gasworks::loadtest
