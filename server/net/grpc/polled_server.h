// What the game's port and the admin port share: a grpc::Server whose queue the workers poll.
#pragma once

#include <grpcpp/completion_queue.h>
#include <grpcpp/server.h>
#include <grpcpp/server_builder.h>

#include <cstddef>
#include <memory>

#include "server/net/grpc/grpc_listener.h"

namespace gasworks::net {

// The tag of every operation on the queue.
struct Completion {
  std::function<void(bool ok)> handle;
};

class PolledServer {
 public:
  // `builder` has its services already.
  PolledServer(grpc::ServerBuilder& builder, const ListenOptions& options, IsServing is_serving);
  ~PolledServer();

  int port() const { return port_; }
  grpc::ServerCompletionQueue& queue() { return *queue_; }
  void shut_down();
  // Shuts down, and fails every operation that is left. Nothing else may be polling.
  void drain();

  // Handles one completion, and returns false if there is none. With none ready, gRPC first reads
  // from at most one socket, so false does not mean that the network is quiet.
  bool poll_once();

 private:
  std::unique_ptr<grpc::Service> health_;
  std::unique_ptr<grpc::ServerCompletionQueue> queue_;
  std::unique_ptr<grpc::Server> server_;
  int port_ = 0;
  bool drained_ = false;
};

}  // namespace gasworks::net
