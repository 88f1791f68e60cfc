// An effect with its source, level, caller values and snapshots (rule E13).
#pragma once

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/state/target_data.h"

namespace gasworks::sim {

// Where an effect came from.
struct EffectContext {
  ActorId source;
  Team source_team = 0;
  AbilityId ability;
  ItemId item;
  PredictionKey key = 0;
  bool has_hit = false;
  Hit hit;
  // The source's.
  ActorId summoner;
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

}  // namespace gasworks::sim
