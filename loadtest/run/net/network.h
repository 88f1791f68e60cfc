// Every connection of a run, moved by one thread.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "client/cpp/grpc/grpc_queue.h"
#include "client/cpp/types.h"
#include "loadtest/run/net/socket.h"

namespace gasworks::loadtest {

class Network {
 public:
  // Bots that predict use the SDK's own gRPC transport, so that a server meets what players run.
  // Throws std::invalid_argument if the process may not open that many sockets.
  Network(const std::vector<Target>& targets, int connections, bool sdk_grpc);

  // The targets are dealt out to the bots in turn.
  std::unique_ptr<client::Transport> connect(int bot);
  // Lets that much time pass, and then notes what has arrived. Only gRPC's library, which does its
  // reading here, may go on for `overtime`.
  void wait(client::Duration duration, client::Duration overtime);

 private:
  Poller poller_;
  std::deque<Host> hosts_;
  std::optional<client::GrpcQueue> sdk_queue_;
};

}  // namespace gasworks::loadtest
