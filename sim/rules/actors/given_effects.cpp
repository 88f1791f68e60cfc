#include "sim/rules/actors/given_effects.h"

#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

void give_effects(Simulation& sim, Actor& actor, std::span<const EffectId> effects,
                  GrantSource source) {
  List<EffectId, 8> survivors;
  for (const GivenEffect& given : actor.asc.given_effects) {
    const ActiveEffect* active = find_effect(actor, given.handle);
    if (given.source == source && active != nullptr) survivors.push_back(active->spec.effect);
  }
  for (const EffectId effect : effects) {
    if (contains(survivors, effect)) continue;
    const Handle handle = apply_effect(sim, actor, make_spec(sim, effect, &actor, 1)).handle;
    if (find_effect(actor, handle) != nullptr) actor.asc.given_effects.push_back({source, handle});
  }
}

void take_back_effects(Simulation& sim, Actor& actor, GrantSource source) {
  auto& given = actor.asc.given_effects;
  const auto goes = [&](const GivenEffect& each) {
    const ActiveEffect* active = find_effect(actor, each.handle);
    return each.source == source && (active == nullptr || !active->is_stored);
  };
  const auto handles = handles_where(given, goes);
  std::erase_if(given, goes);
  for (const Handle handle : handles) remove_effect(sim, actor, handle, 1);
}

}  // namespace gasworks::sim
