// Lingering areas: an ability's, and a level's own lava and pickups.
#pragma once

#include "sim/state/actor.h"

namespace gasworks::sim {

class Simulation;

void add_area(Simulation& sim, Actor& owner, Area area);
void add_level_areas(Simulation& sim);

// At its kArea timer: a pulse, its end, or both. A null holder is the match itself.
void wake_area(Simulation& sim, Actor* holder, Handle area);

// Once the pawns have moved: looks for those who have passed through the holder's areas.
void watch_areas(Simulation& sim, Actor* holder);
// At the kAreaVisits timer that it sets on finding any.
void act_on_visits(Simulation& sim, Actor* holder, Handle area);

}  // namespace gasworks::sim
