// Divides the process's file descriptors.
#include "server/host/port_shares.h"

#include <algorithm>
#include <memory>
#include <string>

#include "server/gateway/gate.h"

namespace gasworks::host {
namespace {

// For the listeners and their loops, the database, and files that are open for a moment.
constexpr std::size_t kKeptDescriptors = 64;
constexpr std::size_t kKeptForEachWorker = 5;
constexpr std::size_t kSmallestShare = 8;
constexpr std::size_t kLargestOperatorsShare = 1024;

net::PortLimits with_pool(net::PortLimits limits, std::size_t descriptors) {
  limits.descriptors = std::make_shared<net::DescriptorPool>(descriptors);
  return limits;
}

}  // namespace

PortShares share_descriptors(std::size_t open_files, const Config& config, const ops::Log& log) {
  const std::size_t operators = std::clamp(open_files / 16, kSmallestShare, kLargestOperatorsShare);
  const std::size_t others = kKeptDescriptors + kKeptForEachWorker * config.workers + 2 * operators;
  const std::size_t players = std::max(open_files, others + kSmallestShare) - others;
  if (players < config.limits.connections) {
    log.warning("the limit of " + std::to_string(open_files) + " open files leaves " +
                std::to_string(players) + " for players, and the connections limit is " +
                std::to_string(config.limits.connections) + "; raise the hard limit (ulimit -Hn)");
  }

  const net::PortLimits limits = gateway::port_limits(config.limits);
  PortShares shares{.players = with_pool(limits, players),
                    .admin = with_pool({}, operators),
                    .metrics = with_pool(limits, operators)};
  // So that strangers at both of the players' ports still leave a third.
  shares.players.strangers = std::min(limits.strangers, players / 3);
  return shares;
}

}  // namespace gasworks::host
