#include "loadtest/run/target.h"

#include "client/cpp/net/net_transport.h"

namespace gasworks::loadtest {

std::optional<net::Target> parse_target(std::string_view address) {
  const std::optional<net::Target> grpc = client::grpc_target(address);
  const bool has_port = grpc && address.ends_with(':' + std::to_string(grpc->port));
  return has_port ? grpc : client::websocket_target(address);
}

}  // namespace gasworks::loadtest
