// A sphere in free flight through a level (rule W4), as pure functions.
#pragma once

#include <optional>

#include "sim/core/vector.h"
#include "sim/geometry/hit.h"

namespace gasworks::sim {

class LevelGeometry;

// A flight is swept in straight legs no longer than this, whatever the tick rate.
inline constexpr double kLongestLegSeconds = 1.0 / 30;

struct Ball {
  Vec3 position{};
  Vec3 velocity{};
  float radius = 0;
  float gravity = 0;
};

struct Leg {
  Ball end;
  double seconds = 0;
  float length = 0;
  // What cut it short, unless `range` did.
  std::optional<SurfaceHit> hit;
};

Leg fly_leg(const LevelGeometry& level, const Ball& ball, double seconds, float range);

// Its velocity off a surface. `bounce` is the share that it keeps of its speed into the surface.
// Nothing, if it comes to rest there.
std::optional<Vec3> rebound(const Ball& ball, Vec3 normal, float bounce);

// Keeps the speed.
Vec3 turn_toward(Vec3 velocity, Vec3 wanted, double most_degrees);

}  // namespace gasworks::sim
