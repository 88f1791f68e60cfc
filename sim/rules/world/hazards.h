// What projectiles and areas have in common: who holds them, and what they deliver (rule C3).
#pragma once

#include <optional>

#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/targeting/filter.h"
#include "sim/rules/targeting/scene.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

// Nothing if the ability has kept no spec by that name.
std::optional<Payload> make_payload(const AbilityContext& ability, NameId spec);

// Null if a client was not sent the step.
const HazardRules* rules_of_hazard(const Pack& pack, const Payload& payload);

// A null holder is the match itself.
Hazards& hazards_of(Simulation& sim, Actor* holder);

// One that a client will arrive at too, if it runs the ability.
Handle next_hazard_handle(const AbilityContext& ability);

// The world as a projectile's shooter has it on its screen at time `at` (rule H4).
Scene scene_of_shooter(Simulation& sim, const HazardRules& rules, ActorId shooter, Time at);

// Whether the step's filter allows the target, and the level does not shield it from `center`.
bool can_reach(const Scene& scene, const HazardRules& rules, const Payload& payload, Vec3 center,
               const Sighting& target);

// The actors in a sphere that the step's filter allows, nearest first.
HitList caught_in_sphere(const Scene& scene, const HazardRules& rules, const Payload& payload,
                         Vec3 center, float radius);

// Where a blast from `center` meets an actor. Its distance is to the capsule, so 0 within it.
Hit hit_from(Vec3 center, const Sighting& target);

void sort_nearest_first(HitList& hits);

// Hands an actor's projectiles and areas to the match.
void orphan_hazards(Simulation& sim, const Actor& owner);

}  // namespace gasworks::sim
