#include "server/match/replication/ack_window.h"

#include <algorithm>

namespace gasworks::match {

void AckWindow::sent(sim::Tick tick) { in_flight_.push_back(tick); }

void AckWindow::acknowledge(sim::Tick tick, sim::Tick now) {
  const auto first_unread = std::upper_bound(in_flight_.begin(), in_flight_.end(), tick);
  if (first_unread == in_flight_.begin()) return;
  acknowledged_ = *(first_unread - 1);
  in_flight_.erase(in_flight_.begin(), first_unread);

  // The answer came at some time between this tick and the next. The weight is TCP's (RFC 6298).
  const float sample = static_cast<float>(now - acknowledged_) + 0.5F;
  round_trip_ = round_trip_ ? *round_trip_ + (sample - *round_trip_) / 8 : sample;
}

}  // namespace gasworks::match
