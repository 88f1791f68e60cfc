// Datagrams to their seal, and the packets inside them to a match and to a client.
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "client/cpp/datagrams/reassembler.h"
#include "net/server/datagram/datagram_peer.h"
#include "server/match/match.h"
#include "sim/core/limits.h"
#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"
#include "wire/packets/route.h"

namespace gasworks::fuzz {
namespace {

enum PacketStep : std::uint8_t {
  kJoinPredicting = 1,
  kClientDatagram,
  kClientPacketByStream,
  kMatchTicks,
  kServerPacket,
  // What follows a connection id, from somebody with no key.
  kUnsealed,
};

constexpr int kPacketTickRate = 30;

// The packets that a match writes, which must all be of use to a client that gets them all.
struct PacketLink final : match::Link {
  void send(std::string_view bytes) override {
    msg::PlayResponse response;
    require(response.ParseFromString(std::string(bytes)), "the match sent no PlayResponse");
    if (response.has_packet()) packets.push_back(response.packet());
  }
  void close(msg::CloseReason /*reason*/, std::string_view message) override { refusal = message; }
  bool offer_datagrams(msg::DatagramOffer& /*offer*/) override { return true; }
  void send_datagram(std::string_view packet) override {
    require(packet.size() <= wire::kMaxPacketBytes, "a packet is too large for a datagram");
    packets.emplace_back(packet);
  }

  std::vector<std::string> packets;
  std::string refusal;
};

struct PacketMatch {
  explicit PacketMatch(bool predicting)
      : match(stock_packs().front().content, {.id = "fuzz"}, observer) {
    msg::Join join;
    join.set_player_id("ana");
    join.set_server_aims(true);
    join.set_datagrams(true);
    if (predicting) join.set_simulation_version(sim::kSimulationVersion);
    connection = match.join(join, {}, link).value_or(match::ConnectionId{});
  }

  match::Observer observer;
  match::Match match;
  std::shared_ptr<PacketLink> link = std::make_shared<PacketLink>();
  match::ConnectionId connection{};
};

// A client's end, up to where its Updates are checked as a stream's are.
class PacketReader {
 public:
  // Returns why it would close.
  std::string read(std::string_view bytes) {
    msg::ServerPacket packet;
    if (!problem_ && !packet.ParseFromString(std::string(bytes))) problem_ = "not a ServerPacket";
    if (problem_ || !reassembler.can_apply(packet)) return problem_.value_or("");
    std::string made;
    msg::PlayResponse response;
    if ((problem_ = reassembler.apply(packet, made))) return *problem_;
    require(response.ParseFromString(made), "a packet was made into no PlayResponse");
    require(!wire::apply_delta(slice_, response.update().slice_delta()),
            "a slice's delta does not fit the last");
    problem_ = wire::apply_update(view_, response.update(), stock_packs().front().message);
    return problem_.value_or("");
  }

  client::Reassembler reassembler{kPacketTickRate};

 private:
  wire::WorldView view_;
  wire::SliceImage slice_;
  wire::Problem problem_;
};

std::string run_packets(std::string_view input) {
  const std::vector<ScriptStep> steps = parse_script(input);
  if (steps.empty()) return "it is no script";
  PacketMatch server(steps.front().kind == kJoinPredicting);
  PacketReader faithful;
  PacketReader misled;
  net::DatagramPeer peer(1, {});
  std::string refusal;
  int ticks_left = 300;
  for (const ScriptStep& step : steps) {
    if (step.kind == kClientDatagram) server.match.receive_datagram(server.connection, step.bytes);
    if (step.kind == kClientPacketByStream) {
      msg::PlayRequest request;
      request.set_packet(step.bytes);
      server.match.receive(server.connection, request);
    }
    for (auto ticks = step.kind == kMatchTicks ? step.number % 40 : 0;
         ticks > 0 && ticks_left-- > 0; --ticks) {
      server.match.tick();
    }
    for (const std::string& packet : std::exchange(server.link->packets, {})) {
      const std::string problem = faithful.read(packet);
      require(problem.empty(), "the match sent what a client refuses: " + problem);
    }
    if (step.kind == kServerPacket) refusal = misled.read(step.bytes);
    if (step.kind == kUnsealed) {
      const auto reception = peer.receive(step.bytes, {}, {});
      require(reception.drop && !reception.challenge && !peer.has_packets(), "a forgery was taken");
    }
  }
  return refusal + server.link->refusal;
}

// A player who runs about and tries each ability, and whose acknowledgements lag and are lost.
std::string packet_seed(bool predicting) {
  std::string script;
  if (predicting) add_step(script, kJoinPredicting, 1);
  add_step(script, kUnsealed, std::string(40, 'x'));
  PacketMatch server(predicting);
  PacketReader reader;
  for (std::uint32_t tick = 1; tick <= 40; ++tick) {
    server.match.tick();
    add_step(script, kMatchTicks, 1);
    msg::ClientPacket packet;
    packet.set_number(tick);
    packet.set_ack_tick(reader.reassembler.ack_tick());
    packet.set_ack_bits(reader.reassembler.ack_bits());
    for (const std::string& sent : std::exchange(server.link->packets, {})) {
      if (tick % 7 == 0) continue;
      reader.read(sent);
      add_step(script, kServerPacket, sent);
    }

    msg::NumberedRequest& numbered = *packet.add_requests();
    numbered.set_number(tick);
    numbered.mutable_request()->set_ack_tick(packet.ack_tick());
    msg::InputFrame& frame = *numbered.mutable_request()->mutable_input();
    frame.set_move_x(1);
    frame.mutable_aim()->set_yaw(static_cast<float>(tick * tick));
    frame.add_commands()->mutable_activate()->set_ability(
        tick % stock_packs().front().message.abilities_size());
    server.match.receive_datagram(server.connection, packet.SerializeAsString());
    add_step(script, tick < 40 ? kClientDatagram : kClientPacketByStream,
             packet.SerializeAsString());
  }
  return script;
}

std::vector<Input> packet_seeds() {
  return {{"thin", packet_seed(false)}, {"predicting", packet_seed(true)}};
}

}  // namespace

const Target kPackets{"packets", Target::Form::kScript, run_packets, packet_seeds};

}  // namespace gasworks::fuzz
