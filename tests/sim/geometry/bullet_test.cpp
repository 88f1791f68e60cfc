// Our sweeps against Bullet's, which get there by another method.

#include <btBulletCollisionCommon.h>
#include <gtest/gtest.h>

#include "sim/geometry/level_geometry.h"
#include "tests/support/levels/test_levels.h"

namespace gasworks::sim {
namespace {

constexpr float kSweepRange = 600;
// Bullet's tolerances are made for metres.
constexpr float kMetres = 0.01F;

btVector3 in_metres(Vec3 v) { return {v.x * kMetres, v.y * kMetres, v.z * kMetres}; }

btTransform placed_at(Vec3 position) {
  return btTransform(btQuaternion::getIdentity(), in_metres(position));
}

class BulletLevel {
 public:
  explicit BulletLevel(LevelShape shape) {
    for (const Box& box : shape.boxes) {
      add_mesh_box(shape, box.center - box.half_extent, box.center + box.half_extent);
    }
    for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
      const auto corner = [&](std::size_t n) {
        return in_metres(shape.vertices[shape.indices[i + n]]);
      };
      triangles_.addTriangle(corner(0), corner(1), corner(2));
    }
    shape_ = std::make_unique<btBvhTriangleMeshShape>(&triangles_, true);
    shape_->setMargin(0);
    object_.setCollisionShape(shape_.get());
  }

  // Each gives kSweepRange for a miss.
  float ray(Vec3 from, Vec3 direction) {
    const Vec3 to = from + direction * kSweepRange;
    btCollisionWorld::ClosestRayResultCallback result(in_metres(from), in_metres(to));
    btCollisionWorld::rayTestSingle(placed_at(from), placed_at(to), &object_, shape_.get(),
                                    placed_at({}), result);
    return result.m_closestHitFraction * kSweepRange;
  }
  float sweep(Vec3 from, Capsule capsule, Vec3 direction) {
    const btCapsuleShapeZ moving(capsule.radius * kMetres,
                                 2 * (capsule.half_height - capsule.radius) * kMetres);
    const Vec3 to = from + direction * kSweepRange;
    btCollisionWorld::ClosestConvexResultCallback result(in_metres(from), in_metres(to));
    btCollisionWorld::objectQuerySingle(&moving, placed_at(from), placed_at(to), &object_,
                                        shape_.get(), placed_at({}), result, 0);
    return result.m_closestHitFraction * kSweepRange;
  }

 private:
  btTriangleMesh triangles_;
  std::unique_ptr<btBvhTriangleMeshShape> shape_;
  btCollisionObject object_;
};

Capsule grown(Capsule capsule, float by) { return {capsule.radius + by, capsule.half_height + by}; }

float distance_or_range(const std::optional<SurfaceHit>& hit) {
  return hit ? hit->distance : kSweepRange;
}

// Bullet stops within a millimetre of a surface, which at a glancing angle is a long way early. So
// ours must lie between its answers for a slightly larger shape and a slightly smaller one.
void expect_sweeps_agree(Capsule capsule) {
  const LevelGeometry ours(junkyard());
  BulletLevel theirs(junkyard());
  Dice dice(2);
  int hits = 0;
  for (int i = 0; i < 3000; ++i) {
    const Vec3 from = dice.within({100, 100, 100}, {2900, 2900, 500});
    const Vec3 direction = dice.direction();
    if (ours.overlaps_capsule(from, grown(capsule, 1))) continue;
    const float distance =
        distance_or_range(ours.sweep_capsule(from, capsule, direction, kSweepRange));
    ASSERT_GE(distance, theirs.sweep(from, grown(capsule, 0.25F), direction)) << i;
    ASSERT_LE(distance, theirs.sweep(from, grown(capsule, -0.25F), direction)) << i;
    hits += distance < kSweepRange ? 1 : 0;
  }
  EXPECT_GT(hits, 1000);
}

}  // namespace

TEST(AgainstBullet, CapsuleSweepsAgree) { expect_sweeps_agree({}); }

TEST(AgainstBullet, SphereSweepsAgree) { expect_sweeps_agree({12, 12}); }

TEST(AgainstBullet, RaysAgree) {
  const LevelGeometry ours(junkyard());
  BulletLevel theirs(junkyard());
  Dice dice(3);
  int near_misses = 0;
  int hits = 0;
  for (int i = 0; i < 3000; ++i) {
    const Vec3 from = dice.within({100, 100, 100}, {2900, 2900, 500});
    const Vec3 direction = dice.direction();
    if (ours.overlaps_capsule(from, {1, 1})) continue;
    const float distance = distance_or_range(ours.cast_ray(from, direction, kSweepRange));
    const float expected = theirs.ray(from, direction);
    ASSERT_GE(distance, expected - 0.05) << i;
    if (distance > expected + 0.05) {
      // Bullet's triangles reach a little beyond their edges.
      ASSERT_LE(distance_or_range(ours.sweep_sphere(from, 0.25F, direction, kSweepRange)), expected)
          << i;
      ++near_misses;
    }
    hits += distance < kSweepRange ? 1 : 0;
  }
  EXPECT_LE(near_misses, 3);
  EXPECT_GT(hits, 1000);
}

}  // namespace gasworks::sim
