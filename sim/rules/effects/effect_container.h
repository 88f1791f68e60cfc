// Adding targets to a container's spec, and applying it (rules C2 to C4).
#pragma once

#include <span>

#include "sim/state/container_spec.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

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
