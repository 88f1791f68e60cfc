// Walking, stepping, sliding, jumping and falling (rules W2 and W4).

#include "sim/geometry/movement.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "sim/geometry/level_geometry.h"
#include "tests/support/levels/test_levels.h"

namespace gasworks::sim {

// At each tick rate.
class Movement : public testing::TestWithParam<int> {
 protected:
  void start(const LevelShape& shape, Vec3 at = {0, 0, 88}) {
    level = LevelGeometry(shape);
    body = place_body(level, settings, at);
    airborne_ticks = 0;
    highest = body.position.z;
  }
  void run(Vec2 move, double seconds, float speed = 600) {
    for (int tick = 0; tick < std::lround(seconds * GetParam()); ++tick) {
      body = step_body(level, settings, body, move, speed, 1.0F / static_cast<float>(GetParam()));
      airborne_ticks += body.grounded ? 0 : 1;
      highest = std::max(highest, body.position.z);
      ASSERT_FALSE(level.overlaps_capsule(body.position, settings.capsule));
    }
  }

  MovementSettings settings;
  LevelGeometry level{LevelShape{}};
  Body body;
  int airborne_ticks = 0;
  float highest = 0;
};

namespace {

// Both ways of saying that a block stands on the floor.
std::vector<LevelShape> blocks(Vec3 low, Vec3 high) {
  LevelShape mesh;
  add_mesh_box(mesh, {-5000, -5000, -10}, {5000, 5000, 0});
  add_mesh_box(mesh, low, high);
  return {{.floor = true, .boxes = {{(low + high) / 2.0F, (high - low) / 2.0F}}}, mesh};
}

// It rises from X = 100 to a height of 1000, and then stays level.
LevelShape ramp(double degrees) {
  const float top = 100 + 1000 * cos_degrees(degrees) / sin_degrees(degrees);
  LevelShape shape{.floor = true};
  add_face(shape, {{100, -2000, 0}, {100, 2000, 0}, {top, 2000, 1000}, {top, -2000, 1000}});
  add_face(shape, {{top, -2000, 1000}, {top, 2000, 1000}, {9000, 2000, 1000}, {9000, -2000, 1000}});
  return shape;
}

constexpr double kRunUp = 600.0 * 600 / 2048 / 2;

}  // namespace

INSTANTIATE_TEST_SUITE_P(Hertz, Movement, testing::Values(10, 30, 120));

TEST_P(Movement, APawnAcceleratesAndBrakesOverTheSameDistance) {
  start({.floor = true});
  run({5, 0}, 1);
  EXPECT_NEAR(body.position.x, 600 - kRunUp, 0.01);
  run({}, 1);
  EXPECT_NEAR(body.position.x, 600, 0.01);
  EXPECT_EQ(body.position.z, 88);
  EXPECT_EQ(body.velocity, Vec3{});
}

TEST_P(Movement, AnIdlePawnDoesNotChangeEvenOnASlope) {
  start(ramp(40), {600, 0, 700});
  run({}, 2);
  const Body resting = body;
  run({}, 1);
  EXPECT_TRUE(body.grounded);
  EXPECT_EQ(body, resting);
  EXPECT_EQ(body.position.x, 600);
}

TEST_P(Movement, AJumpRisesNinetyCentimetresAndLands) {
  start({.floor = true});
  body.velocity.z = settings.jump_speed;
  run({}, 0.8);
  EXPECT_FALSE(body.grounded);
  EXPECT_NEAR(highest, 88 + 90, 0.5);
  run({}, 0.1);
  EXPECT_EQ(body, (Body{{0, 0, 88}, {}, true}));
}

TEST_P(Movement, AWallStopsAPawnAndLetsItSlide) {
  for (const LevelShape& shape : blocks({200, -3000, 0}, {201, 3000, 300})) {
    start(shape);
    run({1, 0}, 1);
    EXPECT_NEAR(body.position.x, 166, 0.06);
    EXPECT_NEAR(glm::length(body.velocity), 0, 0.01);
    run({0.6, 0.8}, 3);
    EXPECT_NEAR(body.position.x, 166, 0.06);
    EXPECT_NEAR(body.velocity.y, 480, 1);
    EXPECT_EQ(airborne_ticks, 0);
  }
}

TEST_P(Movement, AStepOfFortyFiveIsClimbedAtAnyPace) {
  for (const LevelShape& shape : blocks({40, -500, 0}, {2000, 500, 45})) {
    for (const float speed : {600.0F, 60.0F}) {
      start(shape);
      run({1, 0}, 1, speed);
      EXPECT_NEAR(body.position.x, speed - speed * speed / 2048 / 2, 0.5);
      EXPECT_NEAR(body.position.z, 88 + 45, 0.06);
      run({-1, 0}, 2, speed);
      EXPECT_NEAR(body.position.z, 88, 0.06);
      EXPECT_EQ(airborne_ticks, 0);
    }
  }
}

TEST_P(Movement, AStepOfFortySixIsAWall) {
  for (const LevelShape& shape : blocks({100, -500, 0}, {2000, 500, 46})) {
    start(shape);
    run({1, 0}, 2);
    EXPECT_NEAR(body.position.x, 66, 0.06);
    EXPECT_NEAR(highest, 88, 0.06);
  }
}

TEST_P(Movement, StairsAreClimbedAtFullSpeed) {
  LevelShape shape{.floor = true};
  for (int i = 0; i < 20; ++i)
    add_mesh_box(shape, {100 + 28 * i, -200, 0}, {2000, 200, 20 * (i + 1)});
  start(shape);
  run({1, 0}, 2);
  EXPECT_NEAR(body.position.x, 1200 - kRunUp, 1);
  EXPECT_NEAR(body.position.z, 488, 0.06);
  run({-1, 0}, 3);
  EXPECT_NEAR(body.position.z, 88, 0.06);
  EXPECT_EQ(airborne_ticks, 0);
}

TEST_P(Movement, AWalkableSlopeIsFollowedUpAndDown) {
  start(ramp(45));
  run({1, 0}, 3);
  EXPECT_NEAR(body.position.x, 1800 - kRunUp, 0.5);
  EXPECT_NEAR(body.position.z, 1088, 0.06);
  run({-1, 0}, 4);
  EXPECT_NEAR(body.position.z, 88, 0.06);
  EXPECT_EQ(airborne_ticks, 0);
}

TEST_P(Movement, ASteepSlopeCannotBeWalkedOrStoodOn) {
  start(ramp(47));
  run({1, 0}, 2);
  EXPECT_NEAR(highest, 88, 0.06);
  start(ramp(47), {500, 0, 600});
  run({1, 0}, 6);
  EXPECT_TRUE(body.grounded);
  EXPECT_LT(body.position.z, 90);
}

TEST_P(Movement, APawnFallsOffALedge) {
  for (const LevelShape& shape : blocks({-100, -100, 0}, {100, 100, 300})) {
    start(shape, {0, 0, 388});
    run({1, 0}, 0.6);
    EXPECT_FALSE(body.grounded);
    run({}, 2);
    EXPECT_NEAR(body.position.z, 88, 0.06);
    EXPECT_TRUE(body.grounded);
  }
}

TEST_P(Movement, ACeilingEndsAJumpAndALowBeamBarsTheWay) {
  for (const LevelShape& shape : blocks({-100, -100, 200}, {100, 100, 210})) {
    start(shape);
    body.velocity.z = 420;
    run({}, 1);
    EXPECT_NEAR(highest, 112, 0.06);
  }
  for (const LevelShape& shape : blocks({200, -500, 170}, {900, 500, 180})) {
    start(shape);
    run({1, 0}, 3);
    EXPECT_LT(body.position.x, 200);
  }
}

TEST_P(Movement, APawnInACreviceStandsAndSoCanJump) {
  LevelShape shape;
  for (const float side : {-200.0F, 200.0F}) {
    add_face(shape, {{0, -900, 0}, {0, 900, 0}, {side, 900, 600}, {side, -900, 600}});
  }
  start(shape, {20, 0, 500});
  run({}, 2);
  EXPECT_TRUE(body.grounded);
  run({0, 1}, 1);
  EXPECT_NEAR(body.position.y, 600 - kRunUp, 1);
  EXPECT_TRUE(body.grounded);
}

TEST_P(Movement, APawnPressedToAWallFallsPastTheSeamsInIt) {
  LevelShape shape{.floor = true};
  for (int i = 0; i < 100; ++i) add_mesh_box(shape, {34, -500, 7 * i}, {200, 500, 7 * (i + 1)});
  start(shape, {0.02, 0, 88 + 490});
  run({1, 0}, 1.1);
  EXPECT_NEAR(body.position.z, 88, 0.06);
}

TEST_P(Movement, NoSpeedPassesThroughAWallOfNoThickness) {
  LevelShape shape{.floor = true};
  add_face(shape, {{500, -900, 0}, {500, 900, 0}, {500, 900, 900}, {500, -900, 900}});
  for (const Vec3 velocity : {Vec3{1e6, 0, 0}, Vec3{1e30, 0, 100}}) {
    start(shape);
    body.velocity = velocity;
    run({1, 0}, 0.5);
    EXPECT_NEAR(body.position.x, 466, 0.06);
  }
  start(shape);
  EXPECT_NEAR(displace_body(level, settings, body, {1e5, 0, 0}).position.x, 466, 0.06);
  EXPECT_NEAR(blink_body(level, settings, body, {1e5, 0, 0}).position.x, 466, 0.06);
}

TEST_P(Movement, NumbersThatAreNotFiniteMoveNothing) {
  start({.floor = true});
  body.velocity.x = NAN;
  run({INFINITY, NAN}, 0.1, NAN);
  EXPECT_EQ(body, (Body{{0, 0, 88}, {}, true}));
}

TEST_P(Movement, APawnPlacedInsideTheLevelIsPutWhereItFits) {
  for (const LevelShape& shape : blocks({100, -500, 0}, {110, 500, 400})) {
    start(shape, {95, 0, 0});
    EXPECT_EQ(body, (Body{{66, 0, 88}, {}, true}));
  }
  start({.floor = true, .boxes = {{{0, 0, 50}, {400, 400, 50}}}}, {0, 0, 20});
  EXPECT_EQ(body, (Body{{0, 0, 188}, {}, true}));
}

}  // namespace gasworks::sim
