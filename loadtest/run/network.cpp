#include "loadtest/run/network.h"

#include <sys/resource.h>

#include <stdexcept>
#include <thread>

#include "client/cpp/net/net_transport.h"

namespace gasworks::loadtest {
namespace {

// For the standard streams, the report and name lookups.
constexpr rlim_t kSpareFiles = 32;

void allow_sockets(int connections) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  // One for the stream, and one for datagrams.
  const rlim_t needed = 2 * static_cast<rlim_t>(connections) + kSpareFiles;
  if (files.rlim_cur >= needed) return;
  throw std::invalid_argument(std::to_string(connections) + " bots need " + std::to_string(needed) +
                              " open files, and this process may have " +
                              std::to_string(files.rlim_cur) +
                              "; raise the hard limit (ulimit -Hn), or run several processes");
}

}  // namespace

Network::Network(const std::vector<net::Target>& targets, int connections) {
  allow_sockets(connections);
  for (const net::Target& target : targets) {
    hosts_.push_back(std::make_shared<net::Host>(target, &poller_));
    if (!hosts_.back()->fault().empty()) throw std::invalid_argument(hosts_.back()->fault());
  }
}

std::unique_ptr<client::Transport> Network::connect(int bot) {
  return client::make_transport(hosts_[static_cast<std::size_t>(bot) % hosts_.size()]);
}

void Network::wait(client::Duration duration) {
  std::this_thread::sleep_for(duration);
  poller_.poll();
}

}  // namespace gasworks::loadtest
