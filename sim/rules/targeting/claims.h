// A client's claims: keeping them until their task waits, and judging them (rules D2 and D5).
#pragma once

#include <optional>

#include "sim/rules/targeting/targeting.h"

namespace gasworks::sim {

// The oldest that is kept for the activation, which is then no longer kept.
std::optional<TargetClaim> take_claim(Actor& actor, Handle activation);

// Whether the claim's view time counts: it names an actor, or leaves the finding to the server.
bool needs_rewinding(const AbilityContext& ability, const Targeting& targeting,
                     const TargetData& claim);

struct ClaimRules {
  // In centimetres.
  float tolerance = 10;
  // The step's own, or what the client's latency allows if that is less.
  Duration max_rewind{500'000};
  // A newer view is not the one that this client's clock gives.
  Duration least_rewind{};
};

// Whether it names an actor that its player was not shown, or that never was (rule V3).
bool names_unseen(const AbilityContext& ability, const TargetClaim& claim);

// Runs the checks that all kinds share, and then the kind's own.
Judgement judge_claim(const AbilityContext& ability, const Targeting& targeting,
                      const TargetClaim& claim, const ClaimRules& rules);

}  // namespace gasworks::sim
