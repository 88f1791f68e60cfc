// A gRPC port, with health and reflection, that the workers run.
#pragma once

#include <functional>
#include <memory>

#include "server/lobby/beat.h"
#include "server/net/address.h"

namespace grpc {
class Service;
}

namespace gasworks::net {

class Gate;

// gRPC has one set of sockets for the whole process, and any thread that waits on it is woken by
// every player's packets. So nothing here waits on it, and nothing else in a server may: no
// callback API, no default health service, no other grpc::Server.
class GrpcListener : public lobby::Polled {
 public:
  virtual int port() const = 0;
  // Cancels the calls that are left. The workers must still run; destroy it once they have stopped.
  virtual void shut_down() = 0;
};

// Whether gRPC's health service should answer SERVING.
using IsServing = std::function<bool()>;

// Both throw std::runtime_error if they cannot listen.
std::unique_ptr<GrpcListener> listen_for_players(const ListenOptions& options, Gate& gate,
                                                 IsServing is_serving);
// `service` must use the synchronous API.
std::unique_ptr<GrpcListener> listen_for_calls(const ListenOptions& options, grpc::Service& service,
                                               IsServing is_serving);

// Settings for the whole process. Call it once, before listening.
void prepare_grpc();

}  // namespace gasworks::net
