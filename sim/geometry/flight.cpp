#include "sim/geometry/flight.h"

#include <algorithm>
#include <cmath>

#include "sim/core/math.h"
#include "sim/geometry/level_geometry.h"
#include "sim/geometry/solids.h"

namespace gasworks::sim {
namespace {

// A point could be rounded to the far side of a triangle, so to the level nothing is smaller.
constexpr float kSmallestBall = 1;
constexpr float kRestingSpeed = 40;
// The upward part of the normal of the steepest ground that a ball can lie on.
constexpr float kRestingGround = 0.7F;

}  // namespace

Leg fly_leg(const LevelGeometry& level, const Ball& ball, double seconds, float range) {
  const PreciseVec3 pull{0, 0, -ball.gravity};
  const PreciseVec3 chord = (PreciseVec3{ball.velocity} + pull * (seconds / 2)) * seconds;
  const double length = glm::length(chord);
  Leg leg{ball, seconds};
  if (length > 0) {
    const PreciseVec3 direction = chord / length;
    leg.length = std::min(static_cast<float>(length), range);
    leg.hit = level.sweep_sphere(ball.position, std::max(ball.radius, kSmallestBall), direction,
                                 leg.length);
    if (leg.hit) leg.length = leg.hit->distance;
    if (leg.hit || range < length) leg.seconds *= leg.length / length;
    leg.end.position = PreciseVec3{ball.position} + direction * double{leg.length};
  }
  leg.end.velocity = PreciseVec3{ball.velocity} + pull * leg.seconds;
  return leg;
}

std::optional<Vec3> rebound(const Ball& ball, Vec3 normal, float bounce) {
  const float into = -glm::dot(ball.velocity, normal);
  // Friction takes half as great a share along the surface as the bounce loses.
  const Vec3 along = (ball.velocity + normal * into) * ((1 + bounce) / 2);
  const float away = std::abs(into) * bounce;
  const bool slow = glm::length(along + normal * away) < kRestingSpeed;
  if (slow && ball.gravity > 0 && normal.z > kRestingGround) return std::nullopt;
  // Any less, and the next leg would begin by falling back into the surface. So it rolls in hops.
  const auto least = static_cast<float>(std::abs(ball.gravity) * kLongestLegSeconds) + 1;
  return along + normal * std::max(away, least);
}

Vec3 turn_toward(Vec3 velocity, Vec3 wanted, double most_degrees) {
  const double speed = glm::length(PreciseVec3{velocity});
  const double distance = glm::length(PreciseVec3{wanted});
  if (speed == 0 || distance == 0) return velocity;
  const PreciseVec3 heading = PreciseVec3{velocity} / speed;
  const PreciseVec3 goal = PreciseVec3{wanted} / distance;
  const double cosine = glm::dot(heading, goal);
  if (most_degrees >= 180 || cosine >= cos_degrees(most_degrees)) return goal * speed;

  PreciseVec3 aside = goal - heading * cosine;
  // With the goal straight behind, any way round will do.
  if (glm::length(aside) < 1e-6) aside = {-heading.y, heading.x, 0};
  if (glm::length(aside) < 1e-6) aside = {1, 0, 0};
  return (heading * cos_degrees(most_degrees) + glm::normalize(aside) * sin_degrees(most_degrees)) *
         speed;
}

}  // namespace gasworks::sim
