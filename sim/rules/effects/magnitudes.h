// Working out modifiers' magnitudes, and keeping live ones up to date (rules A7 and E13).
#pragma once

#include "sim/pack/modifier.h"
#include "sim/state/active_effect.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

struct GameplayEffect;
struct Pack;

// One thing about some actor that has changed.
struct ChangedValue {
  AttributeId attribute;
  TagId tag;
  // Its stacks.
  EffectId effect;
  // Its grants.
  AbilityId ability;
  // What is in the slots, and all that the equipped item brings.
  bool inventory = false;
};

// NaN, with a fault, if it is not finite. `last_known` if a client cannot work it out.
double evaluate_magnitude(const Modifier& modifier, FormulaContext& context, double last_known);

// After a new spec or a new number of stacks. It only stores them: see recompute_modified.
void store_magnitudes(Simulation& sim, Actor& actor, ActiveEffect& active);

// Recomputes each attribute that the spec's effect holds a modifier on. `spec` must outlive any
// reaction.
void recompute_modified(Simulation& sim, Actor& actor, const EffectSpec& spec);

// Whether any formula of an effect on `holder` reads the actor `read` live.
bool follows(const Pack& pack, const Actor& holder, const ActiveEffect& active, ActorId read);
bool reads_live(const Pack& pack, const Formula& formula, ChangedValue changed);
// Whether the level of any ability that it lends reads that.
bool lends_by(const Pack& pack, const GameplayEffect& effect, ChangedValue changed);

// Has the spec's source tell `target` of its changes, if the effect reads them.
void follow_source(Simulation& sim, const Actor& target, EffectSpec& spec);

// Has `read` tell `reader` of its changes, for as long as an effect or a task of that follows it.
void follow_actor(Simulation& sim, const Actor& reader, Actor& read);
// Whether a task waits for a condition to hold.
bool awaits_values(const Actor& actor);
// For taking those of the spec's captures that search a list.
void pay_for_searches(Simulation& sim, const EffectSpec& spec, const Actor& target);

// Brings up to date every active effect, on anyone, that reads this value of `actor` live.
void refresh_readers(Simulation& sim, Actor& actor, ChangedValue changed);
// The same, and then the actor's own tasks test their conditions.
void announce_change(Simulation& sim, Actor& actor, ChangedValue changed);
void announce_stacks(Simulation& sim, Actor& actor, EffectId effect);

}  // namespace gasworks::sim
