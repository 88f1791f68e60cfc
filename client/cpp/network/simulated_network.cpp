#include "client/cpp/network/simulated_network.h"

#include <algorithm>
#include <utility>

namespace gasworks::client {

namespace {

constexpr Duration kLongestDetour{70'000};
// Linux's TCP waits this long, and a round trip, for a thin stream's acknowledgement.
constexpr Duration kRetransmissionTimeout{200'000};
// A stream under total loss never delivers, and this stands for never.
constexpr int kMostRetransmissions = 10;

}  // namespace

SimulatedNetwork::SimulatedNetwork(std::unique_ptr<Transport> inner,
                                   const NetworkConditions& conditions, Clock clock)
    : inner_(std::move(inner)),
      conditions_(conditions),
      clock_(std::move(clock)),
      random_(conditions.seed) {
  conditions_.jitter = std::max(conditions_.jitter, Duration{});
  conditions_.stall_every = std::max(conditions_.stall_every, Duration{1000});
  stall_starts_ = clock_() + draw(conditions_.stall_every / 2, conditions_.stall_every * 3 / 2);
}

void SimulatedNetwork::open() {
  outgoing_ = incoming_ = {};
  inner_->open();
}

void SimulatedNetwork::close() {
  outgoing_ = incoming_ = {};
  inner_->close();
}

void SimulatedNetwork::send(std::string_view message) {
  hold_message(outgoing_, {clock_(), std::string(message)});
  pump();
}

Transport::Received SimulatedNetwork::receive(std::string& bytes) {
  pump();
  std::deque<Held>& messages = incoming_.messages;
  if (messages.empty() || messages.front().due > clock_()) return Received::kNothing;
  const Received kind = messages.front().kind;
  bytes = std::move(messages.front().bytes);
  messages.pop_front();
  return kind;
}

void SimulatedNetwork::send_datagram(std::string_view packet) {
  hold_datagram(outgoing_, packet, clock_());
  pump();
}

bool SimulatedNetwork::receive_datagram(std::string& packet) {
  auto& datagrams = incoming_.datagrams;
  if (datagrams.empty() || datagrams.begin()->first > clock_()) return false;
  packet = std::move(datagrams.extract(datagrams.begin()).mapped());
  return true;
}

void SimulatedNetwork::pump() {
  const Duration now = clock_();
  for (auto& held = outgoing_.messages; !held.empty() && held.front().due <= now;
       held.pop_front()) {
    inner_->send(held.front().bytes);
  }
  for (auto& held = outgoing_.datagrams; !held.empty() && held.begin()->first <= now;
       held.erase(held.begin())) {
    inner_->send_datagram(held.begin()->second);
  }

  for (std::string packet; inner_->receive_datagram(packet);) hold_datagram(incoming_, packet, now);
  for (Received kind = Received::kMessage; kind == Received::kMessage;) {
    std::string bytes;
    kind = inner_->receive(bytes);
    if (kind != Received::kNothing) hold_message(incoming_, {now, std::move(bytes), kind});
  }
}

// `message.due` is when it is sent.
void SimulatedNetwork::hold_message(Direction& direction, Held message) {
  message.due = arrival_time(message.due);
  Duration timeout = conditions_.latency + kRetransmissionTimeout;
  bool is_lost = loses(direction.is_losing);
  for (int tries = 0; is_lost && tries < kMostRetransmissions; ++tries, timeout *= 2) {
    message.due += timeout;
    is_lost = happens(conditions_.loss);
  }
  direction.messages.push_back(std::move(message));
}

void SimulatedNetwork::hold_datagram(Direction& direction, std::string_view packet, Duration now) {
  if (loses(direction.is_losing)) return;
  for (int copies = happens(conditions_.duplication) ? 2 : 1; copies > 0; --copies) {
    const Duration detour = happens(conditions_.reordering) ? draw({}, kLongestDetour) : Duration{};
    direction.datagrams.emplace(arrival_time(now) + detour, packet);
  }
}

// Gilbert's model: runs of losses of the mean length, which start often enough to make the share.
bool SimulatedNetwork::loses(bool& is_losing) {
  const double loss = conditions_.loss;
  if (!(conditions_.loss_burst * (1 - loss) > 1)) return happens(loss);
  const double ends = 1 / conditions_.loss_burst;
  return is_losing = happens(is_losing ? 1 - ends : ends * loss / (1 - loss));
}

Duration SimulatedNetwork::arrival_time(Duration now) {
  const Duration round_trip = conditions_.latency + draw(-conditions_.jitter, conditions_.jitter);
  const Duration one_way = std::max(round_trip / 2, Duration{});
  if (conditions_.stall <= Duration{}) return now + one_way;

  while (stall_starts_ + conditions_.stall <= now) {
    stall_starts_ +=
        conditions_.stall + draw(conditions_.stall_every / 2, conditions_.stall_every * 3 / 2);
  }
  return (now >= stall_starts_ ? stall_starts_ + conditions_.stall : now) + one_way;
}

// The standard distributions differ between libraries, and a seed should mean the same everywhere.
Duration SimulatedNetwork::draw(Duration least, Duration most) {
  const auto span = static_cast<std::uint64_t>((most - least).count()) + 1;
  return least + Duration{static_cast<Duration::rep>(random_() % span)};
}

bool SimulatedNetwork::happens(double chance) {
  return chance > 0 && static_cast<double>(random_() >> 11U) * 0x1p-53 < chance;
}

}  // namespace gasworks::client
