// Collision queries against a level (rule W4).
#pragma once

#include <memory>
#include <optional>

#include "sim/core/vector.h"
#include "sim/geometry/capsule.h"
#include "sim/geometry/hit.h"
#include "sim/geometry/level_shape.h"

namespace gasworks::sim {

class Surfaces;

// Immutable once built, so every match and thread shares one. No query allocates.
//
// Directions have unit length. A shape that starts out touching a surface hits it at distance 0 if
// it moves further in, and is free to move along it or away. A triangle has no inside, so a ray
// that starts exactly on one is free to go either way.
class LevelGeometry {
 public:
  // Throws std::invalid_argument for a bad index, or a shape beyond the limits in level_shape.h.
  explicit LevelGeometry(const LevelShape& shape);
  LevelGeometry(LevelGeometry&& other) noexcept;
  LevelGeometry& operator=(LevelGeometry&& other) noexcept;
  ~LevelGeometry();

  std::optional<SurfaceHit> cast_ray(Vec3 origin, Vec3 direction, float range) const;
  // A radius of 0 is a ray.
  std::optional<SurfaceHit> sweep_sphere(Vec3 origin, float radius, Vec3 direction,
                                         float range) const;
  std::optional<SurfaceHit> sweep_capsule(Vec3 center, Capsule capsule, Vec3 direction,
                                          float range) const;
  // A point that lies on a surface, as a hit's does, can see and be seen.
  bool line_of_sight(Vec3 from, Vec3 to) const;
  // Merely touching is not overlapping.
  bool overlaps_capsule(Vec3 center, Capsule capsule) const;

  // The height of the level's lowest surface; 0 if it has none.
  float lowest() const;

  // For movement, which asks many questions of the same few triangles.
  const Surfaces& surfaces() const { return *surfaces_; }

 private:
  std::unique_ptr<const Surfaces> surfaces_;
};

}  // namespace gasworks::sim
