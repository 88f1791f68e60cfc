// Where a projectile starts, and which way it flies (rule H1).
#pragma once

#include "sim/rules/targeting/filter.h"
#include "sim/rules/targeting/scene.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

struct Departure {
  Vec3 position{};
  Vec3 direction{};
};

// From the socket toward what is under the crosshair within `range`. With no socket to use, or a
// mark that is nearer than the socket, it is from the eyes along the aim.
Departure departure_of(const Scene& scene, const Actor& owner, NameId socket,
                       const ActorFilter& filter, float range);

}  // namespace gasworks::sim
