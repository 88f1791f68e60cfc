// Applications that merge into one active effect (rules E8, E10 and E12).
#pragma once

#include "sim/rules/effects/application.h"

namespace gasworks::sim {

// The active effect that an application of `spec` would join, or null.
ActiveEffect* find_stack(const Simulation& sim, Actor& target, const EffectSpec& spec);

// Whether a further application gets past the stack's limit, once its overflow effects have run.
// If so, the stack is still there.
bool pass_stack_limit(Simulation& sim, Actor& target, Handle stack, const EffectSpec& spec);

// Whether its stack is full, and an overflow is only denied.
bool overflows_to_no_effect(const Simulation& sim, Actor& target, const EffectSpec& spec);

void add_stack(Simulation& sim, Actor& target, ActiveEffect& stack, const EffectSpec& spec,
               Duration head_start);

// Follows a change of `active.stacks` or of its spec through to attributes, tags and loans.
void on_stacks_changed(Simulation& sim, Actor& actor, ActiveEffect& active);

}  // namespace gasworks::sim
