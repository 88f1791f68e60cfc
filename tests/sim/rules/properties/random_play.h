// Things that players, a backend and time do to a match, at random.
#pragma once

#include "sim/rules/abilities/input.h"
#include "sim/rules/simulation.h"
#include "tests/sim/rules/properties/dice.h"

namespace gasworks::test {

sim::Actor& spawn_hero(sim::Simulation& sim, sim::Control control = sim::Control::kServer);

sim::Command random_command(Dice& dice, const sim::Game& game);
// Acts between ticks, and takes no time.
void act_at_random(Dice& dice, sim::Simulation& sim);
// Acts, or runs a few ticks.
void play_at_random(Dice& dice, sim::Simulation& sim);

}  // namespace gasworks::test
