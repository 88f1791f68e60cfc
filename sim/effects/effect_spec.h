// An effect with its source, level, caller values and snapshots (rule E13).
#pragma once

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/targeting/target_data.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct FormulaContext;

// Where an effect came from.
struct EffectContext {
  ActorId source;
  Team source_team = 0;
  AbilityId ability;
  ItemId item;
  PredictionKey key = 0;
  bool has_hit = false;
  Hit hit;
};

struct CallerValue {
  TagId tag;
  float value = 0;
};
using CallerValues = List<CallerValue, 2>;

struct EffectSpec {
  EffectId effect;
  float level = 1;
  EffectContext context;
  CallerValues callers;
  // One for each of the effect's captures. For a live read, the last value known, which stands
  // once the source is gone. NaN in a client's slice where it may not know the value.
  List<float, 4> captures;
};

// Takes the source's snapshots now. The source may be null, as for a level's lava.
EffectSpec make_spec(const Simulation& sim, EffectId effect, const Actor* source, float level);
// For an effect that an effect applies: it inherits the context, level and caller values (rule E7).
EffectSpec make_child_spec(const Simulation& sim, EffectId effect, const EffectSpec& parent);

// A target that was only named, such as `self`, brings no hit.
void set_hit(EffectContext& context, const Hit& hit);

void snapshot_target(const Simulation& sim, EffectSpec& spec, const Actor& target);
// Notes the source's present values of all that the spec reads live.
void remember_source(const Simulation& sim, EffectSpec& spec, const Actor& source);

// What the formulas of `spec` see when it acts on `target`.
FormulaContext formula_context(Simulation& sim, const EffectSpec& spec, Actor& target,
                               std::int32_t stacks);

}  // namespace gasworks::sim
