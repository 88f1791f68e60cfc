#include "sim/rules/effects/effect_container.h"

#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

void add_targets(ContainerSpec& spec, std::span<const Hit> hits) {
  const std::size_t found_before = spec.targets.size();
  for (const Hit& hit : hits) {
    if (spec.targets.size() >= kMaxTargets) return;
    const std::span<const Hit> served(spec.targets.data(),
                                      spec.repeats.per_pellet ? found_before : spec.targets.size());
    if (hit.actor && (spec.repeats.per_hit || find_by(served, &Hit::actor, hit.actor) == nullptr)) {
      spec.targets.push_back(hit);
    }
  }
}

AimedLives::AimedLives(const Simulation& sim, const HitList& hits) : hits_(hits) {
  for (const Hit& hit : hits) {
    const Actor* target = sim.find(hit.actor);
    respawns_.push_back(target != nullptr ? target->world.respawns : 0);
  }
}

Actor* AimedLives::target_of(Simulation& sim, const Hit& hit) const {
  Actor* target = sim.find(hit.actor);
  const auto index = static_cast<std::size_t>(&hit - hits_.data());
  return target != nullptr && target->world.respawns == respawns_[index] ? target : nullptr;
}

AppliedEffects apply_container_spec(Simulation& sim, const ContainerSpec& spec) {
  AppliedEffects applied;
  const AimedLives lives(sim, spec.targets);
  for (const EffectSpec& effect : spec.specs) {
    for (const Hit& hit : spec.targets) {
      if (sim.work.exhausted()) return applied;
      sim.work.spend(spec.targets.size());
      Actor* target = lives.target_of(sim, hit);
      if (target == nullptr) continue;
      EffectSpec aimed = effect;
      set_hit(aimed.context, hit);
      const Handle handle = apply_effect(sim, *target, std::move(aimed)).handle;
      if (handle != Handle::kNone) applied.push_back({hit.actor, handle});
    }
  }
  return applied;
}

}  // namespace gasworks::sim
