// Death ends a life (rules L1 to L4).
#pragma once

#include "sim/core/ids.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct AttributeDepleted;
struct EffectSpec;
struct TagQuery;

// It is dead, and a filter with these tags does not ask for the dead.
bool is_hidden_by_death(const Simulation& sim, const Actor& actor, const TagQuery& wanted);

// An empty clip is depleted too, and is no death.
bool is_death(const Simulation& sim, const AttributeDepleted& event);

// Whether adding to the attribute would bring the actor back, with nothing having asked for that.
bool would_raise_by_accident(const Simulation& sim, const Actor& actor, AttributeId attribute,
                             const EffectSpec& cause);

// As its next life begins, whatever was aimed at it or held it lets go.
void forget_life_of(Simulation& sim, ActorId actor);

}  // namespace gasworks::sim
