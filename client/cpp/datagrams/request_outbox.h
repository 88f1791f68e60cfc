// The requests that the server is not yet known to have taken.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "wire/messages/proto_writer.h"

namespace gasworks::client {

// One with a command stays until it is taken. A frame with none is of no use once its tick has
// passed, so only the last few of those do.
class RequestOutbox {
 public:
  struct Entry {
    std::uint32_t number = 0;
    std::string request;
    bool is_frame = false;
    bool must_arrive = false;

    // Writes an element of ClientPacket.requests.
    void write(wire::ProtoWriter out) const;
  };

  // `request` is an encoded PlayRequest.
  const Entry& add(std::string_view request);
  void forget_until(std::uint32_t number);

  // How many of the oldest a datagram holds.
  std::size_t count_for_datagram() const;
  const std::deque<Entry>& entries() const { return entries_; }

 private:
  std::deque<Entry> entries_;  // Oldest first.
  std::uint32_t newest_ = 0;
};

}  // namespace gasworks::client
