#include "client/cpp/network/simulated_network.h"

#include <algorithm>
#include <utility>

namespace gasworks::client {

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
  outgoing_.clear();
  incoming_.clear();
  inner_->open();
}

void SimulatedNetwork::close() {
  outgoing_.clear();
  incoming_.clear();
  inner_->close();
}

void SimulatedNetwork::send(std::string_view message) {
  outgoing_.push_back({arrival_time(clock_()), std::string(message)});
  pump();
}

Transport::Received SimulatedNetwork::receive(std::string& bytes) {
  pump();
  if (incoming_.empty() || incoming_.front().due > clock_()) return Received::kNothing;
  const Received kind = incoming_.front().kind;
  bytes = std::move(incoming_.front().bytes);
  incoming_.pop_front();
  return kind;
}

void SimulatedNetwork::pump() {
  const Duration now = clock_();
  while (!outgoing_.empty() && outgoing_.front().due <= now) {
    inner_->send(outgoing_.front().bytes);
    outgoing_.pop_front();
  }
  for (Received kind = Received::kMessage; kind == Received::kMessage;) {
    std::string bytes;
    kind = inner_->receive(bytes);
    if (kind != Received::kNothing)
      incoming_.push_back({arrival_time(now), std::move(bytes), kind});
  }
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

}  // namespace gasworks::client
