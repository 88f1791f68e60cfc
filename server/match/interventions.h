// What an operator or the studio's backend can do to a pawn.
#pragma once

#include <optional>
#include <string_view>

#include "server/match/match.h"
#include "sim/rules/simulation.h"

namespace gasworks::match {

// The pawn is its own source, as in a scenario.
std::optional<Refusal> apply_named_effect(sim::Simulation& sim, sim::Actor& actor,
                                          const EffectRequest& request);
std::optional<Refusal> send_named_event(sim::Simulation& sim, sim::Actor& actor,
                                        std::string_view tag, double magnitude);

}  // namespace gasworks::match
