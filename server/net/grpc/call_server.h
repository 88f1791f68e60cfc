// A port served by gRPC's own library and threads, with health and reflection: the admin API's.
#pragma once

#include <memory>

#include "server/net/grpc/health.h"
#include "server/net/transport/address.h"

namespace grpc {
class Server;
class Service;
}  // namespace grpc

namespace gasworks::net {

class CallServer {
 public:
  // `service` must use the synchronous API. Throws std::runtime_error if it cannot listen.
  CallServer(const ListenOptions& options, grpc::Service& service, IsServing is_serving);
  ~CallServer();

  int port() const { return port_; }
  // Cancels the calls that are left.
  void shut_down();

 private:
  std::unique_ptr<grpc::Service> health_;
  std::unique_ptr<grpc::Server> server_;
  int port_ = 0;
};

// Settings of gRPC's library for the whole process. Call it once, before using the library.
void prepare_grpc();

}  // namespace gasworks::net
