// An active effect's duration and period (rules E3, E11, T2).
#pragma once

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

class Simulation;
struct ActiveEffect;
struct Actor;

// By its formula, as of now.
Duration full_duration(Simulation& sim, Actor& actor, const ActiveEffect& active);
// Does nothing to an infinite effect. With no time left, it expires before the clock moves on.
void set_time_left(Simulation& sim, Actor& actor, ActiveEffect& active, Duration left);
// The same, but time below zero comes off the stacks that expire one by one after this (rule E11).
void carry_time_left(Simulation& sim, Actor& actor, Handle handle, Duration left);
void restart_duration(Simulation& sim, Actor& actor, ActiveEffect& active,
                      Duration head_start = {});
void restart_period(Simulation& sim, Actor& actor, const ActiveEffect& active);

// For each of these, the timer has left its list.
void on_period_due(Simulation& sim, Actor& actor, Handle handle);
void on_expiry_due(Simulation& sim, Actor& actor, Handle handle);

}  // namespace gasworks::sim
