// The one-off events that were told on the strength of a prediction, until the server settles them.
#pragma once

#include <vector>

#include "client/cpp/event.h"
#include "sim/core/time.h"

namespace gasworks::client {

// It holds cues, activations and the starts of montages. Two are the same event if they are about
// the same things and are near in time, as a correction may move an event by a few ticks.
class EventLedger {
 public:
  // `told` must outlive the ledger.
  EventLedger(int tick_rate, std::vector<Event>& told);

  // The event is told, unless it is one in doubt that has come about again. A `local` one comes of
  // an ability that runs only on the client, so the server's silence says nothing against it.
  void predict(const Event& event, sim::Tick tick, bool local);
  // Whether the server's event was predicted. If so, it is settled.
  bool confirm(const Event& event, sim::Tick tick);

  // Before a replay: nothing stands unless the replay brings it about again.
  void doubt_all();

  // Takes back whatever is still in doubt, or should have been confirmed by the update for `tick`.
  void settle(sim::Tick tick);

 private:
  struct Entry {
    Event event;
    sim::Tick tick = 0;
    bool local = false;
    bool in_doubt = false;
  };

  std::vector<Entry>::iterator nearest(const Event& event, sim::Tick tick, bool only_in_doubt);

  sim::Tick tolerance_;
  std::vector<Event>& told_;
  std::vector<Entry> entries_;
};

}  // namespace gasworks::client
