#include "sim/geometry/movement.h"

#include <algorithm>
#include <cmath>

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/mover.h"

namespace gasworks::sim {
namespace {

// A capsule this near above the ground, in centimetres, is put down on it.
constexpr double kLandingReach = 0.5;
constexpr int kMaxPushesOut = 16;
constexpr int kPlacementRings = 16;

// One tick's motion, as if nothing were in the way. Each is integrated exactly, so that a pawn
// covers the same ground at every tick rate.
struct Course {
  PreciseVec3 motion{};
  PreciseVec3 final_velocity{};
};

PreciseVec3 level_part(const PreciseVec3& v) { return {v.x, v.y, 0}; }

// Nothing, if it is not finite.
PreciseVec3 at_most(const PreciseVec3& v, double limit) {
  const double length = glm::length(v);
  if (!std::isfinite(length)) return {};
  return length > limit ? v * (limit / length) : v;
}

Course approach_velocity(const PreciseVec3& velocity, const PreciseVec3& wanted, double rate,
                         double dt) {
  const double change = glm::distance(velocity, wanted);
  if (change == 0) return {velocity * dt, velocity};
  if (change > rate * dt) {
    const PreciseVec3 reached = velocity + (wanted - velocity) * (rate * dt / change);
    return {(velocity + reached) * (dt / 2), reached};
  }
  return {wanted * dt - (wanted - velocity) * (change / rate / 2), wanted};
}

Course walking_course(const MovementSettings& settings, const PreciseVec3& velocity,
                      const PreciseVec3& move, double speed, double dt) {
  // The margin keeps a rounded top speed from counting as too fast.
  const bool braking = move == PreciseVec3{} || glm::length(velocity) > speed * 1.001;
  return approach_velocity(velocity, move * speed,
                           braking ? settings.braking : settings.acceleration, dt);
}

Course falling_course(const MovementSettings& settings, const PreciseVec3& velocity,
                      const PreciseVec3& move, double speed, double dt) {
  const PreciseVec3 drift = level_part(velocity);
  const PreciseVec3 steered =
      at_most(drift + move * (double{settings.acceleration} * settings.air_control * dt),
              std::max(speed, glm::length(drift)));
  const PreciseVec3 terminal{0, 0, std::min<double>(velocity.z, -kTerminalFallSpeed)};
  const Course drop = approach_velocity({0, 0, velocity.z}, terminal, settings.gravity, dt);
  return {(drift + steered) * (dt / 2) + drop.motion, steered + drop.final_velocity};
}

Walk walk_level(const LevelGeometry& level, const MovementSettings& settings,
                const PreciseVec3& position, const PreciseVec3& motion) {
  if (is_on_open_floor(level, settings, position, motion)) return {position + motion};
  const Mover mover(level, settings, position, motion);
  return mover.walk(mover.ease_out(position), motion);
}

// Puts a body that has come to be just above the ground on it.
Body settled(const Mover& mover, const PreciseVec3& position, const PreciseVec3& velocity) {
  const std::optional<Footing> ground =
      velocity.z > 0 ? std::nullopt : mover.find_ground(position, kLandingReach);
  if (!ground) return {position, velocity, false};
  return {ground->position, level_part(velocity), true};
}

Body step_on_ground(const LevelGeometry& level, const MovementSettings& settings,
                    const PreciseVec3& position, const Course& course, double dt) {
  const Walk walk = walk_level(level, settings, position, course.motion);
  PreciseVec3 velocity = course.final_velocity;
  if (walk.blocked) {
    // What the wall took from the motion it takes from the velocity.
    const PreciseVec3 lost = course.motion - level_part(walk.position - position);
    const double size = glm::length(lost);
    const double into = size > kTouchDepth * dt ? glm::dot(velocity, lost) / size : 0;
    if (into > 0) velocity -= lost * (into / size);
  }
  return {walk.position, velocity, walk.grounded};
}

Body step_in_air(const LevelGeometry& level, const MovementSettings& settings,
                 const PreciseVec3& position, const Course& course) {
  const Mover mover(level, settings, position, course.motion);
  const Slide slide = mover.slide(mover.ease_out(position), course.motion,
                                  course.motion.z <= 0 ? SlideMode::kLanding : SlideMode::kFree);
  PreciseVec3 velocity = slide.obstacles.deflect(course.final_velocity);
  // A slope must not turn a run into a launch.
  velocity.z = std::min(velocity.z, std::max(course.final_velocity.z, 0.0));
  if (slide.left_on_landing) {
    const Walk walk =
        mover.walk(slide.position, level_part(course.motion) * *slide.left_on_landing);
    return {walk.position, level_part(velocity), walk.grounded};
  }
  if (slide.obstacles.empty()) return {slide.position, velocity, false};
  return settled(mover, slide.position, velocity);
}

std::optional<PreciseVec3> pushed_out(const Surfaces& level, Capsule capsule,
                                      PreciseVec3 position) {
  for (int i = 0; i < kMaxPushesOut; ++i) {
    const std::optional<Separation> overlap =
        level.deepest_overlap(axis_of(position, capsule), capsule.radius, kTouchDepth / 2);
    if (!overlap) return position;
    position += overlap->normal * (capsule.radius - overlap->distance);
  }
  return std::nullopt;
}

// Where solids push the capsule back and forth, it tries again from further and further away.
PreciseVec3 nearest_room(const Surfaces& level, Capsule capsule, const PreciseVec3& position) {
  if (const auto room = pushed_out(level, capsule, position)) return *room;
  for (int ring = 1; ring <= kPlacementRings; ++ring) {
    for (const PreciseVec3& way :
         {PreciseVec3{0, 0, 1}, PreciseVec3{1, 0, 0}, PreciseVec3{-1, 0, 0}, PreciseVec3{0, 1, 0},
          PreciseVec3{0, -1, 0}}) {
      const PreciseVec3 start = position + way * (capsule.radius * 0.5 * ring * ring);
      if (const auto room = pushed_out(level, capsule, start)) return *room;
    }
  }
  return position;
}

}  // namespace

Body step_body(const LevelGeometry& level, const MovementSettings& settings, const Body& body,
               Vec2 move, float speed, float dt) {
  const bool idle = body.grounded && move.x == 0 && move.y == 0 && body.velocity.x == 0 &&
                    body.velocity.y == 0 && body.velocity.z == 0;
  if (idle || !(dt > 0)) return body;

  const PreciseVec3 wish = at_most({move.x, move.y, 0}, 1);
  const PreciseVec3 velocity = at_most(body.velocity, kMaxSpeed);
  const double top_speed = speed > 0 ? std::min(speed, kMaxSpeed) : 0;
  if (body.grounded && velocity.z <= 0) {
    return step_on_ground(level, settings, body.position,
                          walking_course(settings, level_part(velocity), wish, top_speed, dt), dt);
  }
  return step_in_air(level, settings, body.position,
                     falling_course(settings, velocity, wish, top_speed, dt));
}

Body displace_body(const LevelGeometry& level, const MovementSettings& settings, const Body& body,
                   Vec3 displacement) {
  const PreciseVec3 motion = at_most(displacement, kMaxSpeed);
  if (motion == PreciseVec3{}) return body;
  if (body.grounded && motion.z <= 0) {
    const Walk walk = walk_level(level, settings, body.position, level_part(motion));
    return {walk.position, body.velocity, walk.grounded};
  }
  const Mover mover(level, settings, body.position, motion);
  const Slide slide = mover.slide(mover.ease_out(body.position), motion, SlideMode::kFree);
  if (motion.z > 0) return {slide.position, body.velocity, false};
  return settled(mover, slide.position, body.velocity);
}

Body blink_body(const LevelGeometry& level, const MovementSettings& settings, const Body& body,
                Vec3 offset) {
  const Mover mover(level, settings, body.position, {});
  return settled(mover, mover.advance(mover.ease_out(body.position), at_most(offset, kMaxSpeed)),
                 body.velocity);
}

Body steady_body(const LevelGeometry& level, const MovementSettings& settings, const Body& body) {
  const Mover mover(level, settings, body.position, {});
  const PreciseVec3 room = mover.ease_out(body.position);
  const bool stands = Vec3{room} == body.position && mover.find_ground(room, kLandingReach);
  return stands ? body : settled(mover, room, body.velocity);
}

Body place_body(const LevelGeometry& level, const MovementSettings& settings, Vec3 position) {
  const PreciseVec3 room = nearest_room(level.surfaces(), settings.capsule, position);
  return settled(Mover(level, settings, room, {}), room, {});
}

}  // namespace gasworks::sim
