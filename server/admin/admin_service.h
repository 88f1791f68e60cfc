// The Admin service of admin.proto.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/admin/backend.h"

namespace grpc {
class Service;
}

namespace gasworks::admin {

// Each call has a thread of gRPC's to itself, on which it waits for the store or for a match.
class AdminService {
 public:
  // Told where each call that is let in comes from.
  using OnOperator = std::function<void(const std::string& peer)>;

  // A call must bear one of `tokens`, so two let a token be rotated. With none, anyone may call.
  AdminService(Backend backend, std::vector<std::string> tokens, OnOperator on_operator);
  ~AdminService();

  grpc::Service& service();
  // Lets each event stream send what is left and finish, as the server is about to stop.
  void end_streams();

 private:
  class Methods;
  std::unique_ptr<Methods> methods_;
};

}  // namespace gasworks::admin
