#include "server/match/replication/deliveries.h"

namespace gasworks::match {

Deliveries::Outcome Deliveries::acknowledge(sim::Tick tick, std::uint32_t earlier) {
  const UpdateSet were_in_flight = in_flight();
  const std::uint64_t named = std::uint64_t{earlier} << 1U | 1U;
  Outcome outcome;
  // The client applies no update that is older than one it has, so the rest are settled already.
  for (unsigned bit = 0; bit < ticks_.size() && (were_in_flight >> bit & 1U) != 0; ++bit) {
    const sim::Tick sent = tick_of(bit);
    if (sent == 0 || sent > tick || tick - sent > wire::kAckBits) continue;
    const UpdateSet arrived = named >> (tick - sent) & 1U;
    received_ |= arrived << bit;
    ++(arrived != 0 ? outcome.received : outcome.lost);
  }
  return outcome;
}

}  // namespace gasworks::match
