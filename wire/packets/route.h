// Which way packets go. Each end decides for itself, by the datagrams that reach it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "sim/core/time.h"

namespace gasworks::wire {

// With its seal, a packet of this size makes a datagram of at most 1,200 bytes.
inline constexpr std::size_t kMaxPacketBytes = 1172;
inline constexpr std::size_t kMaxRequestsInPacket = 64;
// In ClientPacket.ack_bits.
inline constexpr sim::Tick kAckBits = 32;
// A baseline is always one of this many latest updates.
inline constexpr std::size_t kUpdatesInMemory = 64;

// The most ticks from one update to the next.
constexpr sim::Tick send_interval(int send_rate, int tick_rate) {
  return static_cast<sim::Tick>((tick_rate - 1) / send_rate + 1);
}

// The tick that a packet's baseline_age names, or 0 for none.
constexpr sim::Tick baseline_of(sim::Tick tick, std::uint32_t age) {
  return age != 0 && age < tick ? tick - age : 0;
}

// No client need believe a Welcome that states more.
inline constexpr std::uint32_t kMaxTickRate = 1000;

// 0 is one update for each tick.
constexpr int send_rate_from(std::uint32_t send_rate, std::uint32_t tick_rate) {
  return static_cast<int>(send_rate != 0 && send_rate < tick_rate ? send_rate : tick_rate);
}

enum class Route : std::uint8_t {
  kDatagram,
  // Datagrams are in doubt, so the stream carries a copy.
  kBoth,
  // What goes by the stream alone will arrive, so it counts as acknowledged at once.
  kStream,
};

// Datagrams work while some arrive which say that the other end hears ours. It starts in doubt.
class RouteChooser {
 public:
  // A stream that is not being used still carries an empty message this often, for the proxies and
  // firewalls that would forget it.
  static constexpr sim::Duration kKeepAlive = std::chrono::seconds(5);

  // `interval` is the time between two updates.
  RouteChooser(sim::Duration interval, sim::Time now)
      : patience_(std::max(kLeastPatience, interval * 7 / 2)),
        heard_at_(now - patience_),
        worked_at_(heard_at_) {}

  void on_datagram(sim::Time now, bool peer_is_deaf) {
    heard_at_ = now;
    if (!peer_is_deaf) worked_at_ = now;
  }

  bool is_deaf(sim::Time now) const { return now - heard_at_ >= patience_; }
  // An end with nothing to say sends an empty packet this often, or the other would doubt the path.
  sim::Duration heartbeat() const { return patience_ / 2; }

  Route route(sim::Time now) const {
    const sim::Duration doubted_for = now - worked_at_ - patience_;
    if (doubted_for < sim::Duration{}) return Route::kDatagram;
    return doubted_for < kLongestDoubt ? Route::kBoth : Route::kStream;
  }

 private:
  // Longer than three losses in a row at 30 Hz.
  static constexpr sim::Duration kLeastPatience{125'000};
  static constexpr sim::Duration kLongestDoubt = std::chrono::seconds(1);

  sim::Duration patience_;
  sim::Time heard_at_;
  sim::Time worked_at_;
};

}  // namespace gasworks::wire
