#include "sim/timers.h"

#include <algorithm>

#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

bool fires_before(const Timer& a, const Timer& b) {
  return a.due != b.due ? a.due < b.due : a.order < b.order;
}

bool entry_fires_later(const DueTimers::Entry& a, const DueTimers::Entry& b) {
  return fires_before(b.timer, a.timer);
}

TimerList* timers_of(Simulation& sim, ActorId owner) {
  if (!owner) return &sim.state.timers;
  Actor* actor = sim.find(owner);
  return actor != nullptr ? &actor->timers : nullptr;
}

}  // namespace

void schedule(Simulation& sim, Actor* owner, Time due, TimerKind kind, Handle handle) {
  const ActorId id = owner != nullptr ? owner->id : ActorId{};
  // Without this, a loop through timers of no length would never let the tick end.
  if (due < sim.now() + kShortestPeriod) {
    due = sim.due_timers.admit_short_timer(sim, id)
              ? std::max(due, sim.now())
              : time_of(sim.state.tick + 1, sim.options().tick_rate);
  }
  const Timer timer{due, ++sim.state.timers_scheduled, kind, handle};
  TimerList& timers = owner != nullptr ? owner->timers : sim.state.timers;
  auto place = timers.end();
  while (place != timers.begin() && place[-1].due > due) --place;
  timers.insert(place, timer);
  sim.due_timers.note(timer, id, sim.now());
}

const Timer* find_timer(const TimerList& timers, TimerKind kind, Handle handle) {
  for (const Timer& timer : timers) {
    if (timer.handle == handle && timer.kind == kind) return &timer;
  }
  return nullptr;
}

void cancel_timer(TimerList& timers, TimerKind kind, Handle handle) {
  if (const Timer* timer = find_timer(timers, kind, handle)) erase_element(timers, timer);
}

void DueTimers::begin_tick(const Simulation& sim, Time horizon) {
  heap_.clear();
  horizon_ = horizon;
  short_timers_ = 0;
  const auto gather = [&](const TimerList& timers, ActorId owner) {
    for (const Timer& timer : timers) {
      if (timer.due > horizon) break;
      note(timer, owner, horizon);
    }
  };
  gather(sim.state.timers, {});
  for (const Actor& actor : sim.state.actors) gather(actor.timers, actor.id);
}

void DueTimers::note(const Timer& timer, ActorId owner, Time now) {
  if (timer.due > std::max(horizon_, now)) return;
  heap_.push_back({timer, owner});
  std::push_heap(heap_.begin(), heap_.end(), entry_fires_later);
}

bool DueTimers::take_next(Simulation& sim, Time limit, Entry& entry) {
  while (!heap_.empty() && heap_.front().timer.due <= limit) {
    std::pop_heap(heap_.begin(), heap_.end(), entry_fires_later);
    entry = heap_.back();
    heap_.pop_back();
    // A timer that was cancelled is still in the heap, but no longer leads its owner's list.
    TimerList* timers = timers_of(sim, entry.owner);
    if (timers == nullptr || timers->empty() || fires_before(entry.timer, timers->front()))
      continue;
    entry.timer = timers->front();
    timers->erase(timers->begin());
    return true;
  }
  return false;
}

bool DueTimers::admit_short_timer(Simulation& sim, ActorId owner) {
  if (++short_timers_ == kMaxShortTimersPerTick + 1) {
    sim.report(Fault{owner, Fault::Kind::kLimitReached,
                     "more than " + std::to_string(kMaxShortTimersPerTick) +
                         " timers of under a millisecond in one tick; look for a loop through a "
                         "wait or a duration of 0"});
  }
  return short_timers_ <= kMaxShortTimersPerTick;
}

}  // namespace gasworks::sim
