// Working memory for a tick: where each actor went, for projectiles and areas to meet it on the
// way.
#pragma once

#include <cstddef>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/geometry/actor_grid.h"
#include "sim/geometry/capsule.h"

namespace gasworks::sim {

struct PawnPath {
  ActorId actor;
  Capsule capsule;
  Vec3 from{};
  Vec3 to{};
  // Nothing of it was further than this from `to`, across the ground.
  float reach = 0;
};

class PawnPaths {
 public:
  using Found = List<const PawnPath*, kCrowd>;

  void reserve(std::size_t actors);
  void clear();
  void add(ActorId actor, Capsule capsule, Vec3 from, Vec3 to);
  // After the last `add`.
  void index();

  // Those that may have come within `reach` of `point` along both X and Y, in the order of adding.
  Found near(Vec2 point, float reach) const;

 private:
  std::vector<PawnPath> paths_;
  float longest_reach_ = 0;
  std::vector<ActorGrid::Entry> ends_;
  ActorGrid grid_;
};

}  // namespace gasworks::sim
