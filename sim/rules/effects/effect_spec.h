// Making an effect's spec, and taking its snapshots (rule E13).
#pragma once

#include "sim/state/effect_spec.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct Capture;
struct FormulaContext;
struct Pack;

// Takes the source's snapshots now. The source may be null, as for a level's lava.
EffectSpec make_spec(const Simulation& sim, EffectId effect, const Actor* source, double level);
// For an effect that an effect applies: it inherits the context, level and caller values (rule E7).
EffectSpec make_child_spec(const Simulation& sim, EffectId effect, const EffectSpec& parent);

// A target that was only named, such as `self`, brings no hit.
void set_hit(EffectContext& context, const Hit& hit);

void snapshot_target(const Simulation& sim, EffectSpec& spec, const Actor& target);
// Fixes each `snapshot(random())`, as the spec lands.
void snapshot_rolls(Simulation& sim, EffectSpec& spec, Actor& target);
// As the spec becomes that of an active effect with this many stacks.
void settle_on(const Pack& pack, EffectSpec& spec, const Actor& target, std::int32_t stacks);
// Notes the source's present values of all that the spec reads live.
void remember_source(const Simulation& sim, EffectSpec& spec, const Actor& source);
// The same for its summoner and the match.
void remember_others(const Simulation& sim, EffectSpec& spec);

// Whether `actor` is the spec's source, and no longer holds the item that made it (rule E18).
bool has_put_item_away(const EffectSpec& spec, const Actor& actor);
// Whether the capture reads that item, so that the spec's last value of it stands.
bool is_out_of_hand(const Pack& pack, const EffectSpec& spec, const Actor& actor,
                    const Capture& capture);

// What the formulas of `spec` see when it acts on `target`.
FormulaContext formula_context(Simulation& sim, const EffectSpec& spec, Actor& target,
                               std::int32_t stacks);

}  // namespace gasworks::sim
