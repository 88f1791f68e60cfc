#include "client/cpp/datagrams/packet_channel.h"

#include <algorithm>

namespace gasworks::client {
namespace {

// How often to try whether datagrams work again.
constexpr Duration kProbeInterval{250'000};
// On a lossy link each frame goes twice, this far apart. The next frame's packet would bring it
// too, but a tick late, so the client would have to run that much further ahead.
constexpr Duration kLongestWaitToRepeat{8'000};

}  // namespace

PacketChannel::PacketChannel(Transport& transport, Stats& stats, int tick_rate, int send_rate,
                             Duration now)
    : transport_(transport),
      stats_(stats),
      repeat_after_(std::min(sim::time_of(1, tick_rate) / 2, kLongestWaitToRepeat)),
      routes_(sim::time_of(1, send_rate), now),
      reassembler_(tick_rate),
      wrote_datagram_at_(now - std::max(kProbeInterval, routes_.heartbeat())),
      wrote_stream_at_(now) {}

void PacketChannel::send(std::string_view request, Duration now) {
  const RequestOutbox::Entry& added = outbox_.add(request);
  // A Leave: the game may not be here to repeat it.
  const bool is_last = added.must_arrive && !added.is_frame;
  transmit(is_last ? wire::Route::kBoth : routes_.route(now), now);
  if (reassembler_.loss_percent() > 0) repeat_at_ = now + repeat_after_;
}

wire::Problem PacketChannel::receive(std::string_view packet, bool by_datagram, Duration now,
                                     std::string& response) {
  const bool is_sound = packet_.ParseFromString(packet);
  response.clear();
  if (!is_sound) return "packet: is not a ServerPacket";
  if (by_datagram) routes_.on_datagram(now, packet_.deaf());
  outbox_.forget_until(packet_.requests_taken());
  if (!reassembler_.can_apply(packet_)) return std::nullopt;

  if (routes_.route(now) == wire::Route::kDatagram && by_datagram) ++stats_.updates_by_datagram;
  return reassembler_.apply(packet_, response);
}

void PacketChannel::keep_alive(Duration now) {
  const wire::Route route = routes_.route(now);
  stats_.transport = route == wire::Route::kDatagram ? "datagram" : "stream";
  stats_.loss = static_cast<float>(std::min(reassembler_.loss_percent(), 100U)) / 100;

  if (route == wire::Route::kStream) {
    transmit(now - wrote_datagram_at_ >= kProbeInterval ? wire::Route::kBoth : route, now);
  } else if (now - wrote_datagram_at_ >= routes_.heartbeat() ||
             (now >= repeat_at_ && !outbox_.entries().empty())) {
    transmit(route, now);
  }
  if (now - wrote_stream_at_ >= wire::RouteChooser::kKeepAlive) {
    transport_.send("");
    wrote_stream_at_ = now;
  }
}

// Even what the stream has carried is kept until it is taken, as the stream may turn out dead.
void PacketChannel::transmit(wire::Route route, Duration now) {
  repeat_at_ = Duration::max();
  const std::size_t fitting = outbox_.count_for_datagram();
  if (route != wire::Route::kDatagram || fitting < outbox_.entries().size()) send_by_stream(now);
  if (route != wire::Route::kStream) send_datagram(fitting, now);
}

void PacketChannel::send_datagram(std::size_t requests, Duration now) {
  using Fields = msg::ClientPacket;
  bytes_.clear();
  wire::ProtoWriter out(bytes_);
  out.varint(Fields::kNumberFieldNumber, ++datagrams_sent_);
  write_acknowledgement(out);
  out.varint(Fields::kDeafFieldNumber, routes_.is_deaf(now) ? 1 : 0);
  for (std::size_t i = 0; i < requests; ++i) outbox_.entries()[i].write(out);
  wrote_datagram_at_ = now;
  stats_.bytes_sent += bytes_.size();
  transport_.send_datagram(bytes_);
}

// Each request once, and by itself, so that no message is much larger than a stream's would be.
void PacketChannel::send_by_stream(Duration now) {
  for (const RequestOutbox::Entry& entry : outbox_.entries()) {
    if (entry.number <= streamed_) continue;
    bytes_.clear();
    wire::ProtoWriter out(bytes_);
    out.nested(msg::PlayRequest::kPacketFieldNumber, [&] {
      write_acknowledgement(out);
      entry.write(out);
    });
    streamed_ = entry.number;
    wrote_stream_at_ = now;
    stats_.bytes_sent += bytes_.size();
    transport_.send(bytes_);
  }
}

void PacketChannel::write_acknowledgement(wire::ProtoWriter out) const {
  out.varint(msg::ClientPacket::kAckTickFieldNumber, reassembler_.ack_tick());
  out.varint(msg::ClientPacket::kAckBitsFieldNumber, reassembler_.ack_bits());
}

}  // namespace gasworks::client
