#include "sim/effects/effect_container.h"

#include "sim/simulation.h"

namespace gasworks::sim {

void add_targets(ContainerSpec& spec, std::span<const Hit> hits) {
  for (const Hit& hit : hits) {
    if (spec.targets.size() >= kMaxTargets) return;
    if (hit.actor && (spec.per_hit || find_by(spec.targets, &Hit::actor, hit.actor) == nullptr)) {
      spec.targets.push_back(hit);
    }
  }
}

AppliedEffects apply_container_spec(Simulation& sim, const ContainerSpec& spec) {
  AppliedEffects applied;
  for (const EffectSpec& effect : spec.specs) {
    for (const Hit& hit : spec.targets) {
      if (sim.work.exhausted()) return applied;
      sim.work.spend(spec.targets.size());
      Actor* target = sim.find(hit.actor);
      const bool repeated = find_by(spec.targets, &Hit::actor, hit.actor) != &hit;
      if (target == nullptr || (repeated && !spec.per_hit)) continue;
      EffectSpec aimed = effect;
      set_hit(aimed.context, hit);
      const Handle handle = apply_effect(sim, *target, std::move(aimed)).handle;
      if (handle != Handle::kNone) applied.push_back({hit.actor, handle});
    }
  }
  return applied;
}

}  // namespace gasworks::sim
