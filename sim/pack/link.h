// Works out once, from a whole pack, what the simulation would otherwise ask again and again.
#pragma once

#include <vector>

#include "sim/core/problem.h"
#include "sim/pack/pack.h"

namespace gasworks::sim {

// Sets every field that says "set by link_pack", whatever it held. Ids must be in range. It refuses
// what no loader would make, such as a step list that loops.
[[nodiscard]] Problem link_pack(Pack& pack);

// Every formula of an effect.
std::vector<const Formula*> formulas_of(const GameplayEffect& effect);
// Every effect that an effect may apply.
std::vector<EffectId> children_of(const GameplayEffect& effect);

}  // namespace gasworks::sim
