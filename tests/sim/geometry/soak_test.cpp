// Random moves, dodges, knockbacks, blinks and projectiles neither pass through a level nor stick.

#include <gtest/gtest.h>

#include <cstdlib>
#include <glm/common.hpp>
#include <string>

#include "sim/geometry/flight.h"
#include "sim/geometry/level_geometry.h"
#include "sim/geometry/movement.h"
#include "tests/support/levels/test_levels.h"

#ifdef GASWORKS_HAS_MESHES
#include "content/meshes/mesh.h"
#endif

namespace gasworks::sim {
namespace {

#ifdef NDEBUG
constexpr int kSoakMoves = 1'000'000;
#else
constexpr int kSoakMoves = 10'000;
#endif
constexpr int kMovesPerLife = 500;
constexpr float kSoakTick = 1.0F / 30;

std::string text_of(Vec3 v) {
  return (testing::Message() << v.x << ',' << v.y << ',' << v.z << ' ').GetString();
}

class Soak {
 public:
  explicit Soak(const LevelShape& shape) : level_(shape), low_(shape.vertices[0]), high_(low_) {
    for (const Vec3& vertex : shape.vertices) {
      low_ = glm::min(low_, vertex);
      high_ = glm::max(high_, vertex);
    }
  }

  void run() {
    for (int i = 0; i < kSoakMoves && !testing::Test::HasFailure(); ++i) {
      if (i % kMovesPerLife == 0 || body_.position.z < low_.z) drop_in();
      move_pawn();
      move_ball();
      if (i % 100 == 99) expect_free_to_move();
    }
    testing::Test::RecordProperty("walled_in", walled_in_);
    if (testing::Test::HasFailure()) return;
    // Otherwise it would prove little.
    EXPECT_LE(walled_in_, kSoakMoves / 50'000);
    EXPECT_GT(grounded_, kSoakMoves / 4);
    EXPECT_GT(obstructed_, kSoakMoves / 200);
    EXPECT_GT(bounces_, kSoakMoves / 50);
  }

 private:
  void drop_in() {
    for (;;) {
      const Vec3 above = dice_.within(low_, high_);
      const auto ground = level_.cast_ray(above, {0, 0, -1}, high_.z - low_.z);
      if (!ground || ground->distance < 100 || level_.overlaps_capsule(above, {})) continue;
      body_ = blink_body(level_, settings_, {above}, {0, 0, -ground->distance});
      return;
    }
  }

  void move_pawn() {
    if (dice_.one_in(15)) move_ = dice_.one_in(8) ? Vec2{} : dice_.heading();
    if (dice_.one_in(60) && body_.grounded) body_.velocity.z = settings_.jump_speed;
    if (dice_.one_in(400)) body_.velocity = dice_.direction() * dice_.between(0, 5000);
    if (dice_.one_in(40)) {
      dodge_ = Vec3{dice_.heading(), 0} * dice_.between(20, 200);
      dodge_ticks_ = 6;
    }
    const Body before = body_;
    float reach = (glm::length(body_.velocity) + 100) * kSoakTick;
    if (dodge_ticks_ > 0) {
      --dodge_ticks_;
      reach = glm::length(dodge_);
      body_ = displace_body(level_, settings_, body_, dodge_);
      obstructed_ += glm::distance(before.position, body_.position) < reach / 2 ? 1 : 0;
    } else if (dice_.one_in(200)) {
      reach = 0;
      body_ = blink_body(level_, settings_, body_, dice_.direction() * 1500.0F);
    } else {
      body_ = step_body(level_, settings_, body_, move_, settings_.speed, kSoakTick);
    }
    grounded_ += body_.grounded ? 1 : 0;
    EXPECT_FALSE(level_.overlaps_capsule(body_.position, {}))
        << "in the level at " << text_of(body_.position);
    EXPECT_TRUE(has_way(before.position, body_.position, reach))
        << "through the level from " << text_of(before.position) << " to "
        << text_of(body_.position);
  }

  // Rays share no code with the sweeps that they check. A long move may have slid round a corner.
  bool has_way(Vec3 from, Vec3 to, float reach) const {
    if (level_.line_of_sight(from, to)) return true;
    Dice dice(1);
    for (int i = 0; i < 500; ++i) {
      const Vec3 via = (from + to) / 2.0F + dice.direction() * dice.between(0, reach / 2);
      if (level_.line_of_sight(from, via) && level_.line_of_sight(via, to)) return true;
    }
    return false;
  }

  // A pawn is stuck if it hangs in the air, or if no way of running and jumping takes it anywhere.
  void expect_free_to_move() {
    Body rested = body_;
    for (int tick = 0; !rested.grounded && rested.position.z > low_.z; ++tick) {
      ASSERT_LT(tick, 900) << "hanging at " << text_of(rested.position) << text_of(rested.velocity);
      rested = step_body(level_, settings_, rested, {}, 0, kSoakTick);
    }
    for (int attempt = 0; attempt < 64; ++attempt) {
      Body body = rested;
      if (attempt % 2 == 1) body.velocity.z = settings_.jump_speed;
      const Vec2 move = dice_.heading();
      for (int tick = 0; tick < 20; ++tick) {
        body = step_body(level_, settings_, body, move, settings_.speed, kSoakTick);
        if (glm::distance(body.position, rested.position) > 34) return;
      }
    }
    EXPECT_TRUE(is_walled_in(rested.position)) << "stuck at " << text_of(rested.position);
    ++walled_in_;
  }

  // A pawn can drop into a pit that is as narrow as itself, and that is the level's fault.
  bool is_walled_in(Vec3 position) const {
    for (int yaw = 0; yaw < 360; yaw += 5) {
      const Vec3 way{cos_degrees(yaw), sin_degrees(yaw), 0};
      int room = 1;
      while (room <= 40 && !level_.overlaps_capsule(position + way * static_cast<float>(room), {}))
        ++room;
      if (room > 40) return false;
    }
    return true;
  }

  void move_ball() {
    if (ball_legs_-- <= 0) {
      const float speed = dice_.one_in(4) ? dice_.between(0, 1e5) : dice_.between(0, 3000);
      ball_ = {body_.position, dice_.direction() * speed,
               dice_.one_in(3) ? 0 : dice_.between(0, 30), dice_.one_in(3) ? 0.0F : 980.0F};
      ball_legs_ = 60;
    }
    const Leg leg = fly_leg(level_, ball_, kSoakTick, 1e4);
    const float radius = std::max(ball_.radius, 1.0F);
    EXPECT_TRUE(level_.line_of_sight(ball_.position, leg.end.position))
        << "a ball went through the level from " << text_of(ball_.position);
    EXPECT_FALSE(level_.overlaps_capsule(leg.end.position, {radius, radius}))
        << "a ball is in the level at " << text_of(leg.end.position);
    ball_ = leg.end;
    if (!leg.hit) return;
    ++bounces_;
    const std::optional<Vec3> velocity = rebound(ball_, leg.hit->normal, 0.6F);
    ball_.velocity = velocity.value_or(Vec3{});
    if (!velocity) ball_legs_ = 0;
  }

  LevelGeometry level_;
  Vec3 low_;
  Vec3 high_;
  MovementSettings settings_;
  Dice dice_{2024};
  Body body_;
  Vec2 move_{};
  Vec3 dodge_{};
  int dodge_ticks_ = 0;
  Ball ball_;
  int ball_legs_ = 0;
  int grounded_ = 0;
  int obstructed_ = 0;
  int bounces_ = 0;
  int walled_in_ = 0;
};

}  // namespace

TEST(LevelSoak, NothingPassesThroughOrSticksInAJunkyard) { Soak(junkyard()).run(); }

#ifdef GASWORKS_HAS_MESHES
class RealLevelSoak : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Meshes, RealLevelSoak, testing::Values("dungeon.obj", "nav_test.obj"));

TEST_P(RealLevelSoak, NothingPassesThroughOrSticks) {
  const char* shared = std::getenv("GASWORKS_SHARED_DIR");
  if (shared == nullptr) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  LevelShape shape;
  const auto file = std::filesystem::path(shared) / "files" / "meshes" / GetParam();
  content::append_mesh(content::load_mesh(file, {.scale = 100}), shape);
  Soak(shape).run();
}
#endif

}  // namespace gasworks::sim
