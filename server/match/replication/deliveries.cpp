#include "server/match/replication/deliveries.h"

namespace gasworks::match {

Deliveries::Outcome Deliveries::acknowledge(sim::Tick tick, std::uint32_t earlier) {
  constexpr sim::Tick kEarlierTicks = 32;
  const UpdateSet were_in_flight = in_flight();
  const std::uint64_t named = std::uint64_t{earlier} << 1U | 1U;
  // The client applies no update that is older than one it has, so the rest are settled already.
  for (unsigned bit = 0; bit < ticks_.size() && (were_in_flight >> bit & 1U) != 0; ++bit) {
    const sim::Tick sent = tick_of(bit);
    if (sent == 0 || sent > tick || tick - sent > kEarlierTicks) continue;
    received_ |= (named >> (tick - sent) & 1U) << bit;
  }
  const UpdateSet settled = were_in_flight & ~in_flight();
  return {std::popcount(settled & received_), std::popcount(settled & ~received_)};
}

}  // namespace gasworks::match
