// A viewer and a target, with how far each may move.
#pragma once

#include <algorithm>
#include <cmath>

#include "sim/core/ids.h"
#include "sim/core/vector.h"

namespace gasworks::sim {

// Pieces of wall that come this close, in centimetres, leave no gap.
inline constexpr float kSeam = 1;

// How far the viewer's eyes may move, in centimetres, as it faces the target.
struct Leeway {
  float left = 0;
  float right = 0;
  float back = 0;
  float ahead = 0;
  float up = 0;
  float down = 0;
};

struct Peek {
  Vec3 eyes{};
  Leeway leeway;
  // The target stays within this upright cylinder, and starts at its centre.
  Vec3 center{};
  float radius = 0;
  float half_height = 0;
  // Above the centre. A slit may show nothing else.
  float eye_height = 0;
  // If the target is itself a body.
  ActorId actor;
  // Scenery that is too fine to follow is judged by three rays, or else hides nothing.
  bool trusts_rays = true;

  // From the centre. Any lower, and the ground itself would be what hides it.
  float knee_height() const { return -0.75F * std::abs(eye_height); }

  // The two reach a box each. This is whether a point is outside what joins those. X runs to the
  // right, and Y from the eyes to the target, which is `length` away.
  bool is_out_of_reach(Vec2 point, float length) const {
    const float near_width = point.x < 0 ? leeway.left : leeway.right;
    if (point.y < -leeway.back || point.y > std::max(length + radius, leeway.ahead)) return true;
    const bool narrows = near_width > radius;
    const float first = narrows ? leeway.ahead : -leeway.back;
    const float last = narrows ? length + radius : length - radius;
    if (last <= first) return std::abs(point.x) > std::max(near_width, radius);
    const float share = std::clamp((point.y - first) / (last - first), 0.0F, 1.0F);
    return std::abs(point.x) > near_width + (radius - near_width) * share;
  }
};

}  // namespace gasworks::sim
