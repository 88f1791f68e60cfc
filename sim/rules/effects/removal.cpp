#include "sim/rules/effects/removal.h"

#include "sim/core/assert.h"
#include "sim/rules/effects/inhibition.h"
#include "sim/rules/effects/stacking.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

void remove_effect(Simulation& sim, Actor& actor, Handle handle, std::int32_t stacks,
                   RemovalCause cause) {
  ActiveEffect* active = find_effect(actor, handle);
  if (active == nullptr || stacks <= 0) return;
  const Payer payer(sim.work, active->spec.effect);
  // Those after it move down, which is dearer than a search.
  sim.work.spend(price::kActiveEffect + 3 * price::searching(actor));
  if (stacks < active->stacks) {
    active->stacks -= stacks;
    on_stacks_changed(sim, actor, *active);
    return;
  }

  const ActiveEffect former = std::move(*active);
  const GameplayEffect& effect = sim.pack()[former.spec.effect];
  erase_element(actor.asc.effects, active);
  GASWORKS_ASSERT(!sim.is_authority() || sim.state.active_effects > 0);
  if (sim.is_authority()) --sim.state.active_effects;
  std::erase_if(actor.asc.given_effects,
                [handle](const GivenEffect& given) { return given.handle == handle; });
  cancel_timer(actor.timers, TimerKind::kEffectExpiry, handle);
  cancel_timer(actor.timers, TimerKind::kEffectPeriod, handle);
  sim.report(EffectRemoved{actor.id, former.spec.effect, cause});

  release_holdings(sim, actor, former);
  apply_child_effects(sim, actor,
                      cause == RemovalCause::kExpired ? effect.on_expire : effect.on_removed_early,
                      former.spec);
}

List<Handle, 16> select_effects(const Simulation& sim, const Actor& actor, EffectId effect,
                                const TagQuery& query) {
  const Pack& pack = sim.pack();
  return handles_where(actor.asc.effects, [&](const ActiveEffect& active) {
    const GameplayEffect& definition = pack[active.spec.effect];
    return active.spec.effect == effect ||
           (query_selects_effect(pack.tags, query, definition) &&
            (!active.is_stored || query_names_effect(pack.tags, query, definition)));
  });
}

void remove_effects(Simulation& sim, Actor& actor, EffectId effect, const TagQuery& query,
                    std::int32_t stacks) {
  for (const Handle handle : select_effects(sim, actor, effect, query)) {
    remove_effect(sim, actor, handle, stacks);
  }
}

std::int32_t count_stacks(const Actor& actor, EffectId effect) {
  std::int32_t stacks = 0;
  for (const ActiveEffect& active : actor.asc.effects) {
    if (active.spec.effect == effect) stacks += active.stacks;
  }
  return stacks;
}

}  // namespace gasworks::sim
