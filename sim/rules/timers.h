// Timers, which live with their actor and fire in due order across the match (rule T1).
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/limits.h"
#include "sim/core/time.h"
#include "sim/state/timer.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// A null owner is the match itself. `due` is never taken to be in the past.
void schedule(Simulation& sim, Actor* owner, Time due, TimerKind kind, Handle handle);
void cancel_timer(TimerList& timers, TimerKind kind, Handle handle);
const Timer* find_timer(const TimerList& timers, TimerKind kind, Handle handle);

// The timers that fall within the tick being run. Between ticks it holds nothing of the state.
//
// While timers fire, the heap has their order, and the lists need not: a timer that fires leaves a
// gap, which the next one of its owner's fills. So a period costs the same however many timers its
// actor has, and each list is put in order once, when the last has fired.
class DueTimers {
 public:
  struct Entry {
    Timer timer;
    ActorId owner;
    // In its owner's list, unless that has shifted since.
    std::uint32_t place = 0;
  };

  void reserve(std::size_t timers);

  void begin_tick(Time horizon);
  // Looks at each actor's next timer only, so idle effects cost nothing.
  void gather(const Simulation& sim);
  void add(TimerList& timers, const Timer& timer, ActorId owner, Time now);
  // Takes the next timer due by `limit` from its owner. Call it until it is false, which it also is
  // once the work has run out.
  bool take_next(Simulation& sim, Time limit, Entry& entry);
  // False once a tick has had more timers shorter than kShortestPeriod than it may.
  bool admit_short_timer(Simulation& sim, ActorId owner);

 private:
  void push(const Timer& timer, ActorId owner, std::size_t place);
  void note_disorder(ActorId owner);
  void put_in_order(Simulation& sim);

  std::vector<Entry> heap_;
  Time horizon_{};
  std::size_t short_timers_ = 0;

  // The timer that is firing, if any list is out of order.
  Entry firing_;
  // The lists out of order. In each, the timers up to this `order` are still in order.
  std::vector<ActorId> disordered_;
  std::bitset<kMaxActors + 1> is_disordered_;
  std::uint64_t last_in_order_ = 0;
  TimerList newcomers_;
};

}  // namespace gasworks::sim
