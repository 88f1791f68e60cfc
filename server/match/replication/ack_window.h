// Paces one stream by its acknowledgements, and measures its round trip by them.
//
// A finished write proves nothing: HTTP/2 and the kernel will buffer minutes of updates for a
// client that has stopped reading. So only a bounded number of updates is ever written and
// unacknowledged.
#pragma once

#include <cstddef>
#include <optional>

#include "sim/core/list.h"
#include "sim/core/time.h"

namespace gasworks::match {

class AckWindow {
 public:
  explicit AckWindow(std::size_t capacity) : capacity_(capacity) {}

  bool is_open() const { return in_flight_.size() < capacity_; }
  void sent(sim::Tick tick);
  // `now` is the latest tick run. An acknowledgement of an earlier tick than before says nothing.
  void acknowledge(sim::Tick tick, sim::Tick now);

  sim::Tick acknowledged() const { return acknowledged_; }
  // How long the oldest unacknowledged update has been out.
  sim::Tick silence(sim::Tick now) const { return in_flight_.empty() ? 0 : now - in_flight_[0]; }
  // In ticks, smoothed, with the time that the client took to answer. Absent before any answer.
  std::optional<float> round_trip() const { return round_trip_; }

 private:
  std::size_t capacity_;
  sim::List<sim::Tick, 20> in_flight_;  // Oldest first.
  sim::Tick acknowledged_ = 0;
  std::optional<float> round_trip_;
};

}  // namespace gasworks::match
