// Bends a way round the boxes that the mesh knows nothing of, such as a summoned wall.
#pragma once

#include <functional>

#include "sim/pack/pathfinder.h"

namespace gasworks::nav {

using IsClear = std::function<bool(sim::Vec3 from, sim::Vec3 to)>;

// If there is no room on either side of a box, the way ends before it. The box that the way itself
// ends in is what the walker came for, and is left alone.
void go_round(sim::Way& way, sim::Vec3 start, const sim::MovementSettings& walker,
              std::span<const sim::Hull> boxes, const IsClear& is_clear);

}  // namespace gasworks::nav
