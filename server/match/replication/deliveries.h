// Which of the latest updates to one client have arrived.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sim/core/time.h"
#include "wire/packets/route.h"

namespace gasworks::match {

// Bit n stands for the update that was written n before the latest. Whatever must reach the client
// keeps the set of those that carried it, and has arrived once one of them has.
using UpdateSet = std::uint64_t;

class Deliveries {
 public:
  // What an acknowledgement told for the first time.
  struct Outcome {
    int received = 0;
    int lost = 0;
  };

  // With it, every UpdateSet must be shifted.
  void add(sim::Tick tick, bool is_sure_to_arrive) {
    ticks_[++written_ % ticks_.size()] = tick;
    received_ = received_ << 1U | (is_sure_to_arrive ? 1U : 0U);
  }

  // Bit n of `earlier` stands for tick `tick - 1 - n`.
  Outcome acknowledge(sim::Tick tick, std::uint32_t earlier);

  bool has_arrived(UpdateSet carriers) const { return (carriers & received_) != 0; }
  // Whether one of them is newer than all that are known to have arrived, and so may yet.
  bool is_in_flight(UpdateSet carriers) const { return (carriers & in_flight()) != 0; }
  // The tick of the newest of them that has arrived, or 0.
  sim::Tick baseline(UpdateSet carriers = ~UpdateSet{0}) const {
    return has_arrived(carriers) ? tick_of(std::countr_zero(carriers & received_)) : 0;
  }
  // Whether one more update that is not sure to arrive could leave the next with no baseline.
  bool is_running_out() const { return received_ << 1U == 0; }

 private:
  static_assert(wire::kUpdatesInMemory == 8 * sizeof(UpdateSet));

  UpdateSet in_flight() const { return ~received_ & (received_ - 1); }
  sim::Tick tick_of(unsigned bit) const { return ticks_[(written_ - bit) % ticks_.size()]; }

  std::uint32_t written_ = 0;
  UpdateSet received_ = 0;
  std::array<sim::Tick, wire::kUpdatesInMemory> ticks_{};
};

}  // namespace gasworks::match
