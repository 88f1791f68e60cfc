#include "sim/rules/abilities/passives.h"

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

void start_pending_passives(Simulation& sim, Actor& actor) {
  if (actor.unreplicated.resetting || actor.unreplicated.changing_item) return;
  List<AbilityId, 8> pending;
  for (const AbilitySpec& spec : actor.asc.abilities) {
    if (spec.passive_pending) pending.push_back(spec.ability);
  }
  for (const AbilityId ability : pending) {
    AbilitySpec* spec = find_ability(actor, ability);
    if (spec == nullptr || !spec->passive_pending ||
        is_held_back(sim, actor, sim.pack()[ability]) ||
        is_on_cooldown(sim.pack(), actor, ability)) {
      continue;
    }
    spec->passive_pending = false;
    if (!is_active(actor, ability)) try_activate(sim, actor, {ability, ActivationCause::kTrigger});
  }
}

void restart_passives(Simulation& sim, Actor& actor) {
  for (AbilitySpec& spec : actor.asc.abilities) {
    spec.passive_pending = sim.pack()[spec.ability].activate_on == ActivateOn::kGrant;
  }
  start_pending_passives(sim, actor);
}

}  // namespace gasworks::sim
