// The task `restart_round` (rule O5).

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/actors/retraction.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/capture_points.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

class RestartRoundTask final : public BuiltinStep {
 public:
  void describe(Parameters& /*parameters*/) override {}

  bool starts_task() const override { return true; }
  bool acts() const override { return true; }

  StepTraits traits() const override {
    return {.waits = true, .may_end = true, .needs_match = true};
  }

  // Whatever led to this, such as the blast that made the last kill, finishes first.
  Flow run(AbilityContext& ability) const override {
    if (ability.start_task() != nullptr) ability.wake_at(ability.sim().now());
    return Flow::hold();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kTimer) return;
    ability.finish_task();
    if (ability.sim().is_authority()) restart(ability.sim());
    ability.continue_list();
  }

 private:
  static void restart(Simulation& sim) {
    sim.work.spend(price::kVisit * sim.state.actors.size());
    retract_all_hazards(sim);
    for (Actor& actor : sim.state.actors) {
      // What lies on the ground may be a player's own.
      if (!actor.exists || actor.world.is_player || sim.pack().is_built_in(actor.pawn)) continue;
      // So that its last steps leave nothing in the new round.
      actor.unreplicated.leaving = true;
      despawn_actor(sim, actor);
    }
    reset_capture_points(sim);
    spawn_level_actors(sim);
    for (const PlayerSeat& seat : std::vector(sim.state.world.players))
      respawn_actor(sim, *sim.find(seat.actor));
  }
};

}  // namespace

void register_restart_round_step(Registry& registry) {
  registry.add_step<RestartRoundTask>(
      "restart_round", "Puts the level back as it began, and respawns every player.");
}

}  // namespace gasworks::sim
