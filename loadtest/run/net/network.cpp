#include "loadtest/run/net/network.h"

#include <sys/resource.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "loadtest/run/net/transports.h"

namespace gasworks::loadtest {
namespace {

// For the standard streams, the report, name lookups and gRPC's own.
constexpr rlim_t kSpareFiles = 32;
// A queue that is given no time at all may not look at its sockets.
constexpr client::Duration kShortestQueueRun{200};

void allow_sockets(int connections) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  const rlim_t needed = static_cast<rlim_t>(connections) + kSpareFiles;
  if (files.rlim_cur >= needed) return;
  throw std::invalid_argument(std::to_string(connections) + " bots need " + std::to_string(needed) +
                              " open files, and this process may have " +
                              std::to_string(files.rlim_cur) +
                              "; raise the hard limit (ulimit -Hn), or run several processes");
}

}  // namespace

Network::Network(const std::vector<Target>& targets, int connections, bool sdk_grpc) {
  allow_sockets(connections);
  for (const Target& target : targets) {
    hosts_.emplace_back(target, poller_);
    if (sdk_grpc && target.protocol == Protocol::kGrpc && !sdk_queue_) sdk_queue_.emplace();
  }
}

std::unique_ptr<client::Transport> Network::connect(int bot) {
  Host& host = hosts_[static_cast<std::size_t>(bot) % hosts_.size()];
  const Target& target = host.target();
  if (target.protocol == Protocol::kWebSocket) return connect_websocket(host);
  if (!sdk_queue_) return connect_grpc(host);
  return sdk_queue_->make_transport(
      {target.url.authority, target.url.tls, target.root_certificates});
}

void Network::wait(client::Duration duration, client::Duration overtime) {
  if (sdk_queue_) {
    sdk_queue_->run_for(std::max(duration, kShortestQueueRun), overtime);
  } else {
    std::this_thread::sleep_for(duration);
  }
  poller_.poll();
}

}  // namespace gasworks::loadtest
