// Starting an ability (rules B1, B4, B7 and B8).
#pragma once

#include "sim/rules/abilities/gameplay_event.h"
#include "sim/state/results.h"

namespace gasworks::sim {

struct GameplayAbility;

struct ActivationRequest {
  AbilityId ability;
  ActivationCause cause = ActivationCause::kRequest;
  PredictionKey key = 0;
  Duration lateness{};
  const EventPayload* event = nullptr;
  const TargetData* event_data = nullptr;
  // Target data that came with the request.
  const TargetClaim* claim = nullptr;
};

// Changes nothing, except that a `when` that calls random() draws, so that a proc chance varies.
ActivationResult check_activation(Simulation& sim, Actor& actor, const ActivationRequest& request);
// What a player who asked for it now would be told, as far as this side knows. It changes nothing.
ActivationResult foresee_activation(Simulation& sim, Actor& actor, AbilityId ability);
// For a request that has just passed check_activation.
ActivationResult activate_checked(Simulation& sim, Actor& actor, const ActivationRequest& request);
// The one and then the other.
ActivationResult try_activate(Simulation& sim, Actor& actor, const ActivationRequest& request);

bool is_active(const Actor& actor, AbilityId ability);
// Rule B8.
bool client_may_cancel(const GameplayAbility& ability);
// Whether a held or buffered input starts it anew while it runs (rule B11).
bool input_may_restart(const GameplayAbility& ability);
// Whether tags, or another ability's or an effect's `blocks`, refuse it or would cancel it at once.
bool is_held_back(const Simulation& sim, const Actor& actor, const GameplayAbility& ability);

}  // namespace gasworks::sim
