// What a pack says of its abilities and attributes, for a game's HUD.
#pragma once

#include <optional>

#include "sim/core/ids.h"
#include "sim/state/results.h"
#include "wire/messages/content.h"

namespace gasworks::sim {
class Simulation;
struct Actor;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::wire {

// The constants alone, for a client that has no rules.
void state_terms(const sim::Pack& pack, msg::Content& content);
// With each formula's value for this actor, which has the ability, or NaN if that cannot be known.
msg::AbilityTerms present_terms(sim::Simulation& sim, sim::Actor& actor, sim::AbilityId ability);
// What asking for it now would come to. Nothing if that depends on what only the server knows.
std::optional<sim::ActivationResult> present_result(sim::Simulation& sim, sim::Actor& actor,
                                                    sim::AbilityId ability,
                                                    const msg::AbilityTerms& terms);

}  // namespace gasworks::wire
