// The transport over gRPC. Link gasworks::client_grpc for it.
#pragma once

#include <memory>
#include <string>

#include "client/cpp/transport.h"

namespace gasworks::client {

struct GrpcOptions {
  std::string address = "127.0.0.1:7777";
  bool tls = false;
  // The PEM text of the authorities to trust. Empty: the system's.
  std::string root_certificates;
};

// It runs one thread of its own, which only moves bytes.
std::unique_ptr<Transport> make_grpc_transport(const GrpcOptions& options);

}  // namespace gasworks::client
