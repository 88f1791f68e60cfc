// Where a pawn looks. Its yaw is also the way that it faces.
#pragma once

#include "sim/core/vector.h"

namespace gasworks::sim {

// Degrees. Yaw runs from +X toward +Y, and pitch from -90 (down) to 90 (up).
struct Aim {
  float yaw = 0;
  float pitch = 0;
};

// Each of unit length. Forward and right are level.
Vec3 direction_of(Aim aim);
Vec3 forward_of(Aim aim);
Vec3 right_of(Aim aim);

Aim aim_along(Vec3 direction);

}  // namespace gasworks::sim
