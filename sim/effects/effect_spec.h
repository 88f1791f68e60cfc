// An effect with its source, level, caller values and snapshots (rule E13).
#pragma once

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/targeting/target_data.h"

namespace gasworks::sim {

class Simulation;
struct Actor;
struct Capture;
struct FormulaContext;
struct Pack;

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
  double value = 0;
};
using CallerValues = List<CallerValue, 2>;

inline constexpr std::uint32_t kWhicheverItem = UINT32_MAX;

struct EffectSpec {
  EffectId effect;
  double level = 1;
  EffectContext context;
  CallerValues callers;
  // One for each of the effect's captures. For a live read, the last value known, which stands
  // once the source is gone. NaN in a client's slice where it may not know the value.
  List<double, 4> captures;
  // The serial of the source's item that `item.X` means, or kWhicheverItem (rule E18).
  std::uint32_t item_serial = 0;
  // The source's tags as the spec was made, as far as any `immunity_from` asks for them (rule E5).
  List<TagId, 4> source_tags;
};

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

// Whether `actor` is the spec's source, and no longer holds the item that made it (rule E18).
bool has_put_item_away(const EffectSpec& spec, const Actor& actor);
// Whether the capture reads that item, so that the spec's last value of it stands.
bool is_out_of_hand(const Pack& pack, const EffectSpec& spec, const Actor& actor,
                    const Capture& capture);

// What the formulas of `spec` see when it acts on `target`.
FormulaContext formula_context(Simulation& sim, const EffectSpec& spec, Actor& target,
                               std::int32_t stacks);

}  // namespace gasworks::sim
