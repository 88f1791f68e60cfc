// Collision queries against a level (rule W4).
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "sim/core/list.h"
#include "sim/core/vector.h"
#include "sim/geometry/capsule.h"
#include "sim/geometry/hit.h"
#include "sim/geometry/hull.h"
#include "sim/geometry/level_shape.h"

namespace gasworks::sim {

class Surfaces;

// Immutable once built, so every match and thread shares one. No query allocates. Bodies join it
// in a copy that borrows its surfaces.
//
// Directions have unit length. A shape that starts out touching a surface hits it at distance 0 if
// it moves further in, and is free to move along it or away. A triangle has no inside, so a ray
// that starts exactly on one is free to go either way.
class LevelGeometry {
 public:
  // The shape must have passed check_shape.
  explicit LevelGeometry(const LevelShape& shape);
  LevelGeometry(LevelGeometry&& other) noexcept;
  LevelGeometry& operator=(LevelGeometry&& other) noexcept;
  ~LevelGeometry();

  // The same level, which must outlive the result, with no bodies yet.
  LevelGeometry borrowed() const { return LevelGeometry(surfaces_); }
  void add(const Obstacle& body) { bodies_.push_back(body); }
  bool has_body_of(ActorId actor) const {
    return find_by(bodies_, &Obstacle::actor, actor) != nullptr;
  }
  std::span<const Obstacle> bodies() const { return {bodies_.data(), bodies_.size()}; }

  std::optional<SurfaceHit> cast_ray(Vec3 origin, Vec3 direction, float range) const;
  // A radius of 0 is a ray.
  std::optional<SurfaceHit> sweep_sphere(Vec3 origin, float radius, Vec3 direction,
                                         float range) const;
  std::optional<SurfaceHit> sweep_capsule(Vec3 center, Capsule capsule, Vec3 direction,
                                          float range) const;
  // A point that lies on a surface, as a hit's does, can see and be seen.
  // The body of `looked_at` is not in its own way.
  bool line_of_sight(Vec3 from, Vec3 to, ActorId looked_at = {}) const;
  // Merely touching is not overlapping.
  bool overlaps_capsule(Vec3 center, Capsule capsule) const;

  // The height of the level's lowest surface; 0 if it has none.
  float lowest() const;

  // For movement, which asks many questions of the same few triangles.
  const Surfaces& surfaces() const { return *surfaces_; }

 private:
  explicit LevelGeometry(const Surfaces* surfaces);
  std::optional<SurfaceHit> first_hit(const Sweep& sweep) const;

  // Null in a copy.
  std::unique_ptr<const Surfaces> owned_;
  const Surfaces* surfaces_;
  List<Obstacle, 8> bodies_;
};

}  // namespace gasworks::sim
