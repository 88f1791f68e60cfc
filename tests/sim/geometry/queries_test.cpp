// Rays, sweeps and sight, in cases that can be worked out by hand.

#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>

#include "sim/geometry/flight.h"
#include "sim/geometry/level_geometry.h"
#include "sim/geometry/shapes.h"
#include "tests/support/levels/test_levels.h"

namespace gasworks::sim {
namespace {

constexpr Vec3 kAhead{1, 0, 0};

LevelGeometry walled_floor() {
  return LevelGeometry({.floor = true, .boxes = {{{500, 0, 200}, {5, 300, 200}}}});
}

}  // namespace

TEST(LevelQueries, ARayStopsAtTheFirstSurfaceWithinRange) {
  const LevelGeometry level = walled_floor();
  const auto hit = level.cast_ray({0, 0, 100}, kAhead, 1000);
  ASSERT_TRUE(hit);
  EXPECT_EQ(hit->distance, 495);
  EXPECT_EQ(hit->point, Vec3(495, 0, 100));
  EXPECT_EQ(hit->normal, -kAhead);
  EXPECT_FALSE(level.cast_ray({0, 0, 100}, kAhead, 494));
  EXPECT_FALSE(level.cast_ray({0, 0, 401}, kAhead, 1000));
  EXPECT_FALSE(level.cast_ray({0, 0, NAN}, kAhead, 1000));
}

TEST(LevelQueries, ASphereMeetsAnEdgeWhereItsCurveDoes) {
  const auto hit = walled_floor().sweep_sphere({0, 0, 430}, 50, kAhead, 1000);
  ASSERT_TRUE(hit);
  EXPECT_NEAR(hit->distance, 495 - 40, 0.001);
  EXPECT_NEAR(hit->normal.z, 0.6, 0.001);
}

TEST(LevelQueries, AShapeThatTouchesMayMoveAlongOrAwayButNotIn) {
  const LevelGeometry level = walled_floor();
  const Vec3 against{461, 0, 88};
  EXPECT_FALSE(level.overlaps_capsule(against, {}));
  EXPECT_TRUE(level.overlaps_capsule(against + kAhead, {}));
  EXPECT_FALSE(level.sweep_capsule(against, {}, {0, 1, 0}, 1000));
  EXPECT_FALSE(level.sweep_capsule(against, {}, -kAhead, 1000));
  EXPECT_EQ(level.sweep_capsule(against, {}, kAhead, 1).value_or(SurfaceHit{1}).distance, 0);
}

TEST(LevelQueries, NoRayFindsACrackBetweenTrianglesOrBoxes) {
  LevelShape shape{.boxes = {{{-500, 50, 0}, {5, 50, 50}}, {{-500, -50, 0}, {5, 50, 50}}}};
  add_terrain(shape, 8, 100, 80);
  const LevelGeometry level(shape);
  EXPECT_FALSE(level.line_of_sight({-400, 0, 0}, {-600, 0, 0}));
  for (int i = 1; i < 16; ++i) {
    for (int j = 1; j < 16; ++j) {
      EXPECT_TRUE(level.cast_ray({i * 50, j * 50, 500}, {0, 0, -1}, 1000)) << i << ' ' << j;
    }
  }
}

TEST(LevelQueries, WhereARayHitsCanBeSeenFromItsOrigin) {
  const LevelGeometry level(junkyard());
  Dice dice(1);
  int hits = 0;
  for (int i = 0; i < 2000; ++i) {
    const Vec3 eye = dice.within({50, 50, 400}, {2950, 2950, 850});
    const Vec3 direction = dice.direction();
    const auto hit = level.cast_ray(eye, direction, 5000);
    if (!hit) continue;
    ++hits;
    ASSERT_TRUE(level.line_of_sight(eye, hit->point)) << i;
    ASSERT_TRUE(level.line_of_sight(hit->point, eye)) << i;
    const Vec3 just_behind = hit->point + direction * (0.5F / -glm::dot(direction, hit->normal));
    ASSERT_FALSE(level.line_of_sight(eye, just_behind)) << i;
  }
  EXPECT_EQ(hits, 2000) << "the room is closed";
}

TEST(LevelQueries, ABadShapeIsRefused) {
  EXPECT_TRUE(check_shape({.vertices = {Vec3{}}, .indices = {0, 0, 1}}));
  EXPECT_TRUE(check_shape({.vertices = {Vec3{}}, .indices = {0, 0}}));
  EXPECT_TRUE(check_shape({.vertices = {Vec3{NAN}}, .indices = {0, 0, 0}}));
  EXPECT_TRUE(check_shape({.boxes = {{{3e5, 0, 0}, Vec3{1}}}}));
  EXPECT_TRUE(check_shape({.boxes = {{{}, Vec3{-1}}}}));
  EXPECT_FALSE(check_shape({.vertices = {Vec3{}}, .indices = {0, 0, 0}}));
}

TEST(CapsuleQueries, ARayMeetsTheSideOrTheCap) {
  const Vec3 center{1000, 0, 88};
  const auto distance = [&](Vec3 origin, Vec3 direction) {
    const auto hit = sweep_sphere_against_capsule(origin, 0, direction, 2000, center, {});
    return hit ? hit->distance : -1;
  };
  EXPECT_FLOAT_EQ(distance({0, 0, 88}, kAhead), 966);
  EXPECT_FLOAT_EQ(distance({0, 0, 88 + 54 + 16}, kAhead), 970);
  EXPECT_FLOAT_EQ(distance({1000, 0, 500}, {0, 0, -1}), 500 - 176);
  EXPECT_EQ(distance(center, kAhead), 0);
  EXPECT_EQ(distance({0, 35, 88}, kAhead), -1);
  EXPECT_EQ(distance({0, 0, 177}, kAhead), -1);
  EXPECT_EQ(distance({0, 0, 88}, -kAhead), -1);
}

TEST(CapsuleQueries, ABoxSweepsAlongItsYaw) {
  const YawedBox box{{0, 0, 88}, {30, 60, 60}, 90};
  const auto distance = [&](Vec3 center) {
    const auto hit = sweep_box_against_capsule(box, 150, center, {});
    return hit ? hit->distance : -1;
  };
  EXPECT_FLOAT_EQ(distance({0, 200, 88}), 200 - 30 - 34);
  EXPECT_FLOAT_EQ(distance({76, 200, 88}), 200 - 30 - 30);
  EXPECT_EQ(distance({0, -60, 88}), 0);
  EXPECT_EQ(distance({0, -65, 88}), -1);
  EXPECT_EQ(distance({0, 215, 88}), -1);
  EXPECT_EQ(distance({95, 100, 88}), -1);
  EXPECT_EQ(distance({0, 100, 88 + 149}), -1);
}

TEST(CapsuleQueries, OverlapAndNearestPointAgree) {
  EXPECT_EQ(closest_point_on_capsule({100, 0, 20}, {}, {}), Vec3(34, 0, 20));
  EXPECT_EQ(closest_point_on_capsule({0, 0, 200}, {}, {}), Vec3(0, 0, 88));
  EXPECT_EQ(closest_point_on_capsule({1, 2, 3}, {}, {}), Vec3(1, 2, 3));
  EXPECT_TRUE(sphere_overlaps_capsule({100, 0, 20}, 66, {}, {}));
  EXPECT_FALSE(sphere_overlaps_capsule({100, 0, 20}, 65.9F, {}, {}));
}

TEST(Flight, HomingTurnsNoFasterThanItMayAndKeepsItsSpeed) {
  const Vec3 turned = turn_toward({100, 0, 0}, {0, 5, 0}, 30);
  EXPECT_NEAR(turned.y, 50, 1e-4);
  EXPECT_NEAR(glm::length(turned), 100, 1e-4);
  EXPECT_EQ(turn_toward({100, 0, 0}, {0, 5, 0}, 91), Vec3(0, 100, 0));
  EXPECT_NEAR(turn_toward({100, 0, 0}, {-5, 0, 0}, 60).x, 50, 1e-4);
}

}  // namespace gasworks::sim
