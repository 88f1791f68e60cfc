// Lingering areas: an ability's, and a level's own lava and pickups.
#pragma once

#include "sim/actors/actor.h"

namespace gasworks::sim {

void add_area(Simulation& sim, Actor& owner, Area area);
void add_level_areas(Simulation& sim);

// At its kArea timer: a pulse, its end, or both. A null holder is the match itself.
void wake_area(Simulation& sim, Actor* holder, Handle area);

}  // namespace gasworks::sim
