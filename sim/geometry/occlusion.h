// Whether a target stays hidden from a viewer, wherever either goes within its leeway.
#pragma once

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/peek.h"

namespace gasworks::sim {

// Rays to the target's corners would miss the gaps between them. So this cuts the level along the
// lines of sight, at four heights, and looks in each section for an unbroken wall that runs right
// across all that the two can reach. Neither can then get round it, nor see past it. It errs toward
// false: screens that hide only together, with room between them, do not count.
bool stays_hidden(const LevelGeometry& level, const Peek& peek);

}  // namespace gasworks::sim
