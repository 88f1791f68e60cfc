// A client's end of play in packets, for one stream: it sends each request by whichever route works
// until it is taken.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "client/cpp/client.h"
#include "client/cpp/datagrams/reassembler.h"
#include "client/cpp/datagrams/request_outbox.h"
#include "client/cpp/transport.h"
#include "wire/packets/route.h"

namespace gasworks::client {

class PacketChannel {
 public:
  // `transport` and `stats` must outlive it.
  PacketChannel(Transport& transport, Stats& stats, int tick_rate, int send_rate, Duration now);

  void send(std::string_view request, Duration now);
  // Leaves an encoded PlayResponse in `response`, or nothing if the packet was of no use.
  [[nodiscard]] wire::Problem receive(std::string_view packet, bool by_datagram, Duration now,
                                      std::string& response);
  // Sends the repeats, probes and signs of life that are due. Call it once all has been received.
  void keep_alive(Duration now);

 private:
  void transmit(wire::Route route, Duration now);
  void send_datagram(std::size_t requests, Duration now);
  void send_by_stream(Duration now);
  void write_acknowledgement(wire::ProtoWriter out) const;

  Transport& transport_;
  Stats& stats_;
  Duration repeat_after_;
  wire::RouteChooser routes_;
  RequestOutbox outbox_;
  Reassembler reassembler_;

  // The newest request that the stream has carried.
  std::uint32_t streamed_ = 0;
  std::uint32_t datagrams_sent_ = 0;
  Duration wrote_datagram_at_;
  Duration wrote_stream_at_;
  Duration repeat_at_ = Duration::max();

  // Kept for their memory.
  msg::ServerPacket packet_;
  std::string bytes_;
};

}  // namespace gasworks::client
