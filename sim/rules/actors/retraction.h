// Ends what could still deliver on payments that are about to be taken back.
#pragma once

#include <cstdint>
#include <map>

#include "sim/core/time.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// A moment in one actor's life. The default is before all of it.
struct Mark {
  Time at{};
  std::uint32_t handles = 0;
  std::uint32_t one_sided_handles = 0;
};

Mark mark_of(const Simulation& sim, const Actor& actor);

// For actors by slot, whatever each has begun or paid for since its mark: abilities but the
// passives, projectiles, areas and summons, and the effects of those abilities on any of them.
void retract_since(Simulation& sim, const std::map<std::uint32_t, Mark>& marks);

// Every projectile and area but the level's own. Not while one of them is acting.
void retract_all_hazards(Simulation& sim);

}  // namespace gasworks::sim
