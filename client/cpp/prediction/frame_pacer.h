// Keeps a client's ticks in step with its server: finds the clock, follows it, and finds it again.
#pragma once

#include <optional>
#include <vector>

#include "client/cpp/prediction/input_clock.h"

namespace gasworks::client {

class FramePacer {
 public:
  // The client never runs more than `horizon` ticks past the server's latest update.
  FramePacer(int tick_rate, sim::Tick horizon);

  // `received` is the newest frame that the server had when it ran `tick`, if it has had any.
  void on_update(sim::Tick tick, std::optional<sim::Tick> received, sim::Duration now);

  // With no clock, the client sends one empty frame and sees which tick it reaches. This gives the
  // tick to put in that frame, when it is time to send it.
  std::optional<sim::Tick> take_probe(sim::Duration now);
  // The tick to run up to. Nothing while there is no clock, or the server has fallen silent.
  std::optional<sim::Tick> advance(sim::Duration now);
  void on_sent(sim::Tick tick);

  bool has_clock() const { return clock_.has_value(); }
  sim::Duration due_time(sim::Tick tick) const;

 private:
  struct Sent {
    sim::Tick tick = 0;
    sim::Duration due{};
  };

  int tick_rate_;
  sim::Tick horizon_;
  std::optional<InputClock> clock_;
  std::optional<Sent> probe_;
  std::vector<Sent> sent_;
  sim::Tick newest_sent_ = 0;
  sim::Tick server_tick_ = 0;
  sim::Tick received_ = 0;
  // Updates in a row that found no new frame, and that came while the client stood still.
  int updates_without_frame_ = 0;
  int updates_while_frozen_ = 0;
  bool frozen_ = false;
};

}  // namespace gasworks::client
