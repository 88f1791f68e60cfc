#include "sim/rules/effects/cues.h"

#include <cmath>

#include "sim/pack/precision.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

void fire_cue(Simulation& sim, const Actor& actor, TagId cue, CueFired::Kind kind,
              const EffectContext& context, double magnitude) {
  sim.report(CueFired{actor.id, cue, kind, context.source, context.key,
                      std::abs(magnitude) <= kLargestValue ? static_cast<float>(magnitude) : 0,
                      context.has_hit ? context.hit.point : actor.body.position});
}

void fire_effect_cues(Simulation& sim, Actor& actor, const EffectSpec& spec, CueFired::Kind kind,
                      double magnitude) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  if (effect.cues.empty()) return;
  EffectContext context = spec.context;
  // The actor has moved on from the hit that began a lasting effect.
  context.has_hit &= effect.is_instant();
  for (const TagId cue : effect.cues) {
    if (kind == CueFired::Kind::kAdded) actor.asc.active_cues.add(cue);
    if (kind == CueFired::Kind::kRemoved) actor.asc.active_cues.remove(cue);
    fire_cue(sim, actor, cue, kind, context, magnitude);
  }
}

}  // namespace gasworks::sim
