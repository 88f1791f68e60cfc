// What projectiles and areas have in common: who holds them, and what they deliver (rule C3).
#pragma once

#include <optional>

#include "sim/abilities/ability_context.h"
#include "sim/actors/actor.h"
#include "sim/targeting/filter.h"
#include "sim/targeting/scene.h"

namespace gasworks::sim {

// A step that makes one. What never varies stays here rather than in the state.
class HazardStep : public Step {
 public:
  // Nothing if the ability has kept no spec by that name.
  std::optional<Payload> make_payload(const AbilityContext& ability) const;

  NameId spec;
  ActorFilter filter;
  // Whether the level shields an actor from a blast or an area.
  bool line_of_sight = false;
  // For a projectile's impact.
  TagId cue;
  TagId event;

 protected:
  void describe_payload(Parameters& parameters);
};

// Null if a client was not sent the step.
const HazardStep* step_of(const Pack& pack, const Payload& payload);

// A null holder is the match itself.
Hazards& hazards_of(Simulation& sim, Actor* holder);

// One that a client will arrive at too, if it runs the ability.
Handle next_hazard_handle(const AbilityContext& ability);

// Whether the step's filter allows the target, and the level does not shield it from `center`.
bool can_reach(Simulation& sim, const HazardStep& step, const Payload& payload, Vec3 center,
               const Sighting& target);

// The actors in a sphere that the step's filter allows, nearest first.
HitList caught_in_sphere(Simulation& sim, const HazardStep& step, const Payload& payload,
                         Vec3 center, float radius);

// Where a blast from `center` meets an actor. Its distance is to the capsule, so 0 within it.
Hit hit_from(Vec3 center, const Sighting& target);

void sort_nearest_first(HitList& hits);

// Hands an actor's projectiles and areas to the match.
void orphan_hazards(Simulation& sim, const Actor& owner);

}  // namespace gasworks::sim
