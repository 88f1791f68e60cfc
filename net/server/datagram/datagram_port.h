// A UDP port that several threads share. The kernel steers each datagram by the first byte of its
// connection id, so a peer stays with its thread whatever its address.
#pragma once

#include <memory>
#include <vector>

#include "net/server/address.h"
#include "net/server/datagram/datagram_lane.h"

namespace gasworks::net {

class DatagramPort {
 public:
  // For up to 256 lanes. Throws std::runtime_error if it cannot listen.
  DatagramPort(const Address& address, int lanes, const DatagramLimits& limits);

  int number() const { return number_; }
  DatagramLane& lane(int index) { return *lanes_[index]; }

 private:
  int number_;
  std::vector<std::unique_ptr<DatagramLane>> lanes_;
};

}  // namespace gasworks::net
