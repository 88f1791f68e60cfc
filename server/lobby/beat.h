// The pace at which a worker runs, and what the network does at that pace.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace gasworks::lobby {

using Clock = std::chrono::steady_clock;

// One waking of a worker: it reads the network, ticks the matches whose turn it is, and writes.
struct Beat {
  Clock::time_point due;
  std::uint64_t number = 0;
  const std::atomic<std::uint64_t>* worker_beats_done = nullptr;

  // Any thread may ask.
  bool over() const { return worker_beats_done != nullptr && *worker_beats_done > number; }
};

// The network has no threads of its own. Workers run it in batches, around their ticks, so a packet
// wakes nobody. Several workers may call at once, and no call may wait.
class Polled {
 public:
  virtual ~Polled() = default;

  virtual void before_ticks() = 0;
  virtual void after_ticks() {}
};

}  // namespace gasworks::lobby
