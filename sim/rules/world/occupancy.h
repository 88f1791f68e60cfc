// Working memory for choosing a spawn point: the places where actors are, or are about to be.
#pragma once

#include <cstddef>
#include <vector>

#include "sim/geometry/actor_grid.h"

namespace gasworks::sim {

// Room is the squared distance to the nearest place.
class Occupancy {
 public:
  void reserve(std::size_t actors);
  void clear();
  void add(Vec3 place);
  // After the last `add`.
  void index();

  // The room around `point` if it is more than `least`, and otherwise no more than `least`. Most
  // points have less, which is found without looking at every place.
  float room_beyond(Vec3 point, float least) const;

 private:
  std::vector<Vec3> places_;
  std::vector<ActorGrid::Entry> on_ground_;
  ActorGrid grid_;
};

}  // namespace gasworks::sim
