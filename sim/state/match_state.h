// A whole match, as plain data.
#pragma once

#include <boost/container/deque.hpp>
#include <cstdint>

#include "sim/state/actor.h"
#include "sim/state/position_history.h"

namespace gasworks::sim {

// A deque, so that a spawn in the middle of a step moves nobody. The standard one would put each
// actor on a page of its own, and a large match would outrun the processor's table of pages.
using ActorSlots =
    boost::container::deque<Actor, void,
                            boost::container::deque_options_t<boost::container::block_size<16>>>;

// All that decides what happens next. Assign a copy back, and the match runs on from there.
struct MatchState {
  Tick tick = 0;
  // The tick's time, except while an earlier timer is firing.
  Time now{};
  // By slot.
  ActorSlots actors;
  WorldState world;
  // On the server only.
  PositionHistory history;
  TimerList timers;
  std::uint64_t timers_scheduled = 0;
  std::uint64_t actors_spawned = 0;
  // On the server, no slot below this is free.
  std::uint64_t first_free_slot = 0;
  // On all the actors together. Only the server counts them, as a client sees just its own.
  std::uint64_t active_effects = 0;
};

}  // namespace gasworks::sim
