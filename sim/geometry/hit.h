// What every query of the level or of a capsule answers with.
#pragma once

#include "sim/core/ids.h"
#include "sim/core/vector.h"

namespace gasworks::sim {

struct SurfaceHit {
  // How far the ray, or the swept shape's centre, travelled before it touched.
  float distance = 0;
  // On the surface that was hit.
  Vec3 point{};
  // Of unit length, from that surface toward the ray or shape.
  Vec3 normal{};
  // Whose body it is, if it is not the level.
  ActorId body;
};

}  // namespace gasworks::sim
