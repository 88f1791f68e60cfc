// Blocking calls to a server's admin API.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "gasworks/v1/admin.pb.h"
#include "server/admin/client/failure.h"

namespace grpc {
class Channel;
}

namespace gasworks::admin {

struct ClientOptions {
  std::string address = "127.0.0.1:7778";
  std::string token;
  bool tls = false;
  std::string tls_authority;  // Certificates in PEM. Empty trusts the system's.
  // For a call, or for a stream's silence.
  std::chrono::milliseconds timeout{10'000};
};

// Any thread may call. With no server listening, a call fails at once.
class Client {
 public:
  explicit Client(ClientOptions options);

  // The request's type names the method. Throws Failure.
  void call(const google::protobuf::Message& request, google::protobuf::Message& response) const;

  template <typename Response>
  Response call(const google::protobuf::Message& request) const {
    Response response;
    call(request, response);
    return response;
  }

  // Runs until `on_response` returns false or the server shuts down. Throws Failure.
  void watch(const v1::WatchEventsRequest& request,
             const std::function<bool(const v1::WatchEventsResponse&)>& on_response) const;

 private:
  class Exchange;

  ClientOptions options_;
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace gasworks::admin
