// One ray or swept sphere along an aim: what it hits, and whether it could have hit a given actor.
#pragma once

#include <cstddef>

#include "sim/rules/targeting/finding.h"

namespace gasworks::sim {

struct Trace {
  Vec3 origin{};
  Vec3 direction{};
  float range = 0;
  float radius = 0;
  // It stops at this many actors.
  std::size_t max_hits = 1;
};

struct TraceFinding : Finding {
  // It is a hit only thanks to the tolerance.
  bool grazed = false;
};

// Nearest first.
HitList run_trace(const TargetQuery& query, const Trace& trace);

// Rule D5, for one actor.
TraceFinding examine_trace(const TargetQuery& query, const Trace& trace, const Sighting& target);

}  // namespace gasworks::sim
