// A targeting rule with a list of effects, and the specs made from one (rules C1 to C4).
#pragma once

#include <span>
#include <vector>

#include "sim/effects/effect_spec.h"

namespace gasworks::sim {

// Which further hits on the same target count (rule C4).
struct Repeats {
  // Those of the query that first found it.
  bool per_pellet = true;
  // All.
  bool per_hit = false;
};

struct EffectContainer {
  TagId tag;
  TargetingId targeting;
  std::vector<EffectId> effects;
  Repeats repeats;
};

struct ContainerSpec {
  List<EffectSpec, 2> specs;
  HitList targets;
  Repeats repeats;
};

struct AppliedEffect {
  ActorId actor;
  Handle handle = Handle::kNone;
};
using AppliedEffects = List<AppliedEffect, 2>;

// The hits of one query. Keeps to kMaxTargets.
void add_targets(ContainerSpec& spec, std::span<const Hit> hits);

// The lives that some hits are aimed at. The first of them may kill, and a reaction respawn its
// victim, before the last has landed (rule L4).
class AimedLives {
 public:
  AimedLives(const Simulation& sim, const HitList& hits);

  // Null if the life is over.
  Actor* target_of(Simulation& sim, const Hit& hit) const;

 private:
  const HitList& hits_;
  List<std::uint32_t, 12> respawns_;
};

// Returns the active effects that it made. `spec` must outlive any reaction, so pass a copy of one
// that is kept in the state.
AppliedEffects apply_container_spec(Simulation& sim, const ContainerSpec& spec);

}  // namespace gasworks::sim
