// A thread that ticks its share of the matches.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "server/lobby/beat.h"

namespace gasworks::lobby {

// A worker beats this many times in a tick's interval, and each match ticks on one of the beats.
inline constexpr int kBeatsPerTick = 4;

class Worker {
 public:
  // Returns whether to be called again.
  using Ticker = std::function<bool(const Beat&)>;

  // The workers of one server take turns: this is number `index` of `count`.
  Worker(int tick_rate, int index, int count);
  ~Worker();

  // `network` must stay until stop() returns.
  void start(Clock::time_point origin, std::vector<Polled*> network);
  // Runs what has been posted, and joins the thread.
  void stop();

  // Any thread may call these. Tasks run in order, between beats, and must not throw.
  void post(std::function<void()> task);
  void add(Ticker ticker);

  // The share of the last few seconds that it spent in beats, from 0 to 1.
  double load() const;
  Clock::time_point last_beat() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace gasworks::lobby
