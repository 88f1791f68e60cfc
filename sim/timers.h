// Timers, which live with their actor and fire in due order across the match (rule T1).
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

enum class TimerKind : std::uint8_t {
  kEffectPeriod,
  kEffectExpiry,
  kTask,
  kRespawn,
  // These go to on_world_timer.
  kLanding,
  kLifetime,
  kProjectile,
  kArea,
  kMatchEnd,
};

struct Timer {
  Time due{};
  // Breaks ties across actors. It means nothing to a client, which is sent zero.
  std::uint64_t order = 0;
  TimerKind kind = TimerKind::kTask;
  Handle handle = Handle::kNone;
};

// Soonest first.
using TimerList = std::vector<Timer>;

// A null owner is the match itself. `due` is never taken to be in the past.
void schedule(Simulation& sim, Actor* owner, Time due, TimerKind kind, Handle handle);
void cancel_timer(TimerList& timers, TimerKind kind, Handle handle);
const Timer* find_timer(const TimerList& timers, TimerKind kind, Handle handle);

// The timers that fall within the tick being run. Between ticks it holds nothing of the state.
class DueTimers {
 public:
  struct Entry {
    Timer timer;
    ActorId owner;
  };

  void reserve(std::size_t timers) { heap_.reserve(timers); }

  // Looks at each actor's next timer only, so idle effects cost nothing.
  void begin_tick(const Simulation& sim, Time horizon);
  void note(const Timer& timer, ActorId owner, Time now);
  // Takes the next timer due by `limit` from its owner. False if there is none.
  bool take_next(Simulation& sim, Time limit, Entry& entry);
  // False once a tick has had more timers shorter than kShortestPeriod than it may.
  bool admit_short_timer(Simulation& sim, ActorId owner);

 private:
  std::vector<Entry> heap_;
  Time horizon_{};
  std::size_t short_timers_ = 0;
};

}  // namespace gasworks::sim
