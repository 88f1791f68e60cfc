// Every connection of a run, moved by one thread.
#pragma once

#include <memory>
#include <vector>

#include "client/cpp/transport.h"
#include "client/cpp/types.h"
#include "net/client/host.h"

namespace gasworks::loadtest {

class Network {
 public:
  // Throws std::invalid_argument if the process may not open that many sockets, or if a target's
  // root certificates cannot be read.
  Network(const std::vector<net::Target>& targets, int connections);

  // The targets are dealt out to the bots in turn.
  std::unique_ptr<client::Transport> connect(int bot);
  // Lets that much time pass, and then notes what has arrived.
  void wait(client::Duration duration);

 private:
  net::Poller poller_;
  std::vector<std::shared_ptr<net::Host>> hosts_;
};

}  // namespace gasworks::loadtest
