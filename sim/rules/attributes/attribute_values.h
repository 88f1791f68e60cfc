// Changing an actor's attributes, and all that follows from it (rules A4 to A7).
#pragma once

#include <span>

#include "sim/core/list.h"
#include "sim/pack/attribute.h"
#include "sim/pack/modifier.h"
#include "sim/rules/attributes/bounds.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct EffectSpec;
struct Pack;

// The equipped item's rules for an item's attribute, and the pack's for any other.
const AttributeRules& rules_of(const Pack& pack, const Actor& actor, AttributeId attribute);

// Each does nothing if the actor lacks the attribute. `cause` names the instigator, and may be
// null.
void set_base(Simulation& sim, Actor& actor, AttributeId attribute, double base,
              const EffectSpec* cause = nullptr);
// An instant modifier: changes the base, or moves an amount through a meta attribute. Returns
// the magnitude, as any `incoming` left it.
double execute_modifier(Simulation& sim, Actor& actor, AttributeId attribute, ModifierOp op,
                        double magnitude, const EffectSpec& cause);
// After the held modifiers of an attribute have changed.
void recompute_attribute(Simulation& sim, Actor& actor, AttributeId attribute,
                         const EffectSpec* cause);

// Gives the actor these attributes, or resets them, all at once, so that none is clamped by a bound
// that is itself about to change. A kept base is taken as it is. No `event_at_min` is sent.
void assign_attributes(Simulation& sim, Actor& actor, std::span<const BaseValue> values);
// Takes an attribute away, with its `tag_at_min`.
void drop_attribute(Simulation& sim, Actor& actor, AttributeId attribute);

// The actor's own, without its item's.
using KeptBases = List<BaseValue, 32>;
KeptBases kept_bases(const Pack& pack, const Actor& actor);
// Holds them to their bounds, but takes nothing of what was `owned` before.
void cap_kept_bases(Simulation& sim, Actor& actor, const KeptBases& owned);

}  // namespace gasworks::sim
