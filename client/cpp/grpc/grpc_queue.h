// One completion queue that moves the bytes of any number of gRPC transports.
#pragma once

#include <chrono>
#include <memory>

#include "client/cpp/grpc_transport.h"

namespace grpc {
class CompletionQueue;
}

namespace gasworks::client {

// Nothing moves unless some thread runs the queue. It need not be the transports' own.
class GrpcQueue {
 public:
  GrpcQueue();
  GrpcQueue(const GrpcQueue&) = delete;
  GrpcQueue& operator=(const GrpcQueue&) = delete;
  // Its transports must have gone before it.
  ~GrpcQueue();

  // Each has a connection of its own, as separate players would.
  std::unique_ptr<Transport> make_transport(const GrpcOptions& options);

  // Runs for `duration`, and then for as long as there is work, up to `overtime`.
  void run_for(std::chrono::microseconds duration, std::chrono::microseconds overtime);
  void run_until_shut_down();
  // Call it at most once, when the transports have gone.
  void shut_down();

 private:
  std::unique_ptr<grpc::CompletionQueue> queue_;
  bool shut_down_ = false;
};

}  // namespace gasworks::client
