// The players' UDP port: a lane for each worker, where clients are told that it is, and its
// metrics.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "net/server/datagram/datagram_port.h"
#include "server/lobby/worker.h"
#include "server/model/limits.h"
#include "server/ops/metrics.h"

namespace gasworks::msg {
class DatagramOffer;
}

namespace gasworks::gateway {

// Where a client is to send its datagrams.
struct PublicAddress {
  std::string host;  // Empty for the one that its stream reached.
  int port = 0;      // 0 for the port's own number.
};

class DatagramDoor {
 public:
  // The workers must not have started, and must stop before it goes. Throws as DatagramPort does.
  DatagramDoor(const net::Address& address, std::span<const std::unique_ptr<lobby::Worker>> workers,
               const ops::Limits& limits, ops::Metrics& metrics);

  int number() const { return port_.number(); }
  // For the connections that join from now on. Any thread may call.
  void announce(PublicAddress address);

  // These two are for that worker's thread.
  std::shared_ptr<net::DatagramPeer> open(int worker, msg::DatagramOffer& offer);
  void send(int worker, net::DatagramPeer& peer, std::string_view packet) {
    port_.lane(worker).send(peer, packet);
  }

 private:
  void count(const net::DatagramCounts& counts) const;

  net::DatagramPort port_;
  const ops::Counter received_;
  const ops::Counter sent_;
  const ops::Counter address_changes_;
  std::vector<ops::Counter> dropped_;

  std::mutex mutex_;
  PublicAddress public_;
};

}  // namespace gasworks::gateway
