#include "sim/core/aim.h"

#include <cmath>

#include "sim/core/math.h"

namespace gasworks::sim {

Vec3 direction_of(Aim aim) {
  const double level = cos_degrees(aim.pitch);
  return {level * cos_degrees(aim.yaw), level * sin_degrees(aim.yaw), sin_degrees(aim.pitch)};
}

Vec3 forward_of(Aim aim) { return {cos_degrees(aim.yaw), sin_degrees(aim.yaw), 0}; }

Vec3 right_of(Aim aim) { return {-sin_degrees(aim.yaw), cos_degrees(aim.yaw), 0}; }

Aim aim_along(Vec3 direction) {
  const double x = direction.x;
  const double y = direction.y;
  return {static_cast<float>(atan2_degrees(y, x)),
          static_cast<float>(atan2_degrees(direction.z, std::sqrt(x * x + y * y)))};
}

}  // namespace gasworks::sim
