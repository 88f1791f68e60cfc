// The admin API's port.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/admin/backend.h"
#include "server/admin/event_feed.h"
#include "server/lobby/beat.h"

namespace grpc {
class ServerCredentials;
}

namespace gasworks::admin {

struct Listener {
  std::string address;                                   // host:port. Port 0 takes a free one.
  std::shared_ptr<grpc::ServerCredentials> credentials;  // Null for plaintext.
  // A call must bear one of these, so two let a token be rotated. With none, anyone may call.
  std::vector<std::string> tokens;
};

// A thread that waited in gRPC would be woken by every player's packet too. So the workers look for
// calls as they beat, and hand them to a thread that otherwise sleeps.
class AdminServer final : public lobby::Polled {
 public:
  // Throws std::runtime_error if it cannot listen.
  AdminServer(Listener listener, Backend backend, const EventFeed& events);
  // Gives streams their last events, then closes. The workers must have stopped.
  ~AdminServer() override;

  int port() const;
  void before_ticks() override;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace gasworks::admin
