// A targeting rule with a list of effects (rule C1).
#pragma once

#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

// Which further hits on the same target count (rule C4).
struct Repeats {
  // Those of the query that first found it.
  bool per_pellet = true;
  // All.
  bool per_hit = false;
};

struct EffectContainer {
  TagId tag;
  TargetingId targeting;
  std::vector<EffectId> effects;
  Repeats repeats;
};

}  // namespace gasworks::sim
