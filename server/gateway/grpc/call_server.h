// A port served by gRPC's own library and threads, with health and reflection: the admin API's.
// We accept its connections, as gRPC's listener sets them no limit and never recovers from EMFILE.
#pragma once

#include <memory>
#include <string>

#include "net/server/handover_port.h"
#include "server/gateway/grpc/health.h"
#include "server/ops/log.h"

namespace grpc {
class Server;
class Service;
namespace experimental {
class ExternalConnectionAcceptor;
}
}  // namespace grpc

namespace gasworks::gateway {

class CallServer {
 public:
  // `service` must use the synchronous API. Throws std::runtime_error if it cannot listen.
  CallServer(const net::ListenOptions& options, const net::PortLimits& limits,
             grpc::Service& service, IsServing is_serving, ops::Log log);
  ~CallServer();

  int port() const { return port_.number(); }
  // Keeps a connection however many strangers come. `peer` is as grpc::ServerContext gives it.
  void trust(const std::string& peer);
  // Cancels the calls that are left.
  void shut_down();

 private:
  std::unique_ptr<grpc::Server> start(const net::ListenOptions& options, grpc::Service& service);
  void hand_over(int descriptor);

  std::unique_ptr<grpc::Service> health_;
  std::unique_ptr<grpc::experimental::ExternalConnectionAcceptor> acceptor_;
  std::unique_ptr<grpc::Server> server_;
  net::HandoverPort port_;
};

// Settings of gRPC's library for the whole process. Call it once, before using the library.
void prepare_grpc();

}  // namespace gasworks::gateway
