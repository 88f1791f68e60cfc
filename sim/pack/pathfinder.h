// Finds ways through a level for the server's own pawns. They are never predicted, so a client has
// none, and the simulation knows only this much of it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "sim/core/list.h"
#include "sim/geometry/hull.h"
#include "sim/geometry/movement.h"

namespace gasworks::sim {

struct Pack;

struct Way {
  // The first few after the start, on the ground. The last is the end, unless `goes_on`.
  List<Vec3, 32> corners;
  bool goes_on = false;
  // If not, it leads as near to the goal as it can.
  bool arrives = true;
  // How many polygons were looked at.
  std::uint32_t effort = 0;
};

// All matches and threads share one. The same question always has the same answer.
class Pathfinder {
 public:
  virtual ~Pathfinder() = default;

  // Between two points on the ground, and round `bodies`.
  virtual Way find_way(const MovementSettings& walker, Vec3 from, Vec3 to,
                       std::span<const Obstacle> bodies) const = 0;
};

// One for each of the pack's levels, and then one for the bare floor. Or none at all.
using Pathfinders = std::vector<std::unique_ptr<const Pathfinder>>;
using MakePathfinders = std::function<Pathfinders(const Pack&)>;

}  // namespace gasworks::sim
