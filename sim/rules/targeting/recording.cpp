// Feeding the history of positions from the simulation.

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

// As far back as any claim of this pack may look, and the tick that is being run.
std::size_t ticks_to_keep(const Simulation& sim) {
  Duration longest{};
  for (const StepNode& node : sim.pack().steps) {
    const StepTraits traits = node.step->traits();
    if (traits.target_wait) longest = std::max(longest, traits.target_wait->longest_rewind);
    if (traits.hazard != nullptr)
      longest = std::max(longest, from_seconds(traits.hazard->max_rewind));
  }
  return static_cast<std::size_t>(longest.count() * sim.options().tick_rate / 1'000'000) + 2;
}

void record_sample(Simulation& sim, const Actor& actor) {
  sim.state.history.record({actor.id, actor.world.teleports, actor.body.position, actor.team,
                            actor.world.respawns, actor.world.crouched},
                           sim.pack()[actor.pawn].movement.capsule);
}

}  // namespace

void record_positions(Simulation& sim) {
  if (!sim.is_authority()) return;
  PositionHistory& history = sim.state.history;
  if (history.empty()) history.keep(ticks_to_keep(sim), sim.state.tick);
  history.advance_to(sim.state.tick);
  for (const Actor& actor : sim.state.actors) {
    if (actor.exists) record_sample(sim, actor);
  }
}

void record_position(Simulation& sim, const Actor& actor) {
  if (sim.state.history.empty()) {
    record_positions(sim);
  } else {
    record_sample(sim, actor);
  }
}

}  // namespace gasworks::sim
