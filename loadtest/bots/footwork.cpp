#include "loadtest/bots/footwork.h"

#include <algorithm>

#include "loadtest/bots/senses.h"
#include "sim/core/aim.h"

namespace gasworks::loadtest {
namespace {

constexpr float kStuckWithinCm = 60;
// On an endless floor, bots would otherwise drift out of each other's interest.
constexpr float kRoamingRadiusCm = 3000;

}  // namespace

sim::Vec2 Footwork::step(sim::Vec3 position, std::optional<sim::Vec3> target, bool in_sight,
                         Dice& dice, Duration now) {
  if (now >= next_change_) change_course(position, dice, now);
  if (!target || stuck_) return heading_;

  const sim::Vec2 sideways(across(position, *target));
  const sim::Vec2 forward(sideways.y, -sideways.x);
  if (!in_sight) return forward + sideways * (side_ / 2);
  const float too_far = glm::distance(position, *target) - preferred_distance_cm_;
  return forward * std::clamp(too_far / 200, -0.7F, 1.5F) + sideways * side_;
}

void Footwork::change_course(sim::Vec3 position, Dice& dice, Duration now) {
  if (!home_) home_ = position;
  stuck_ = !stuck_ && glm::distance(position, changed_at_) < kStuckWithinCm;
  changed_at_ = position;
  next_change_ = now + dice.seconds(0.5F, 1.3F);
  if (dice.chance(0.7F)) side_ = -side_;
  if (dice.chance(0.25F))
    preferred_distance_cm_ = dice.chance(0.3F) ? 110 : dice.between(400, 1400);

  const bool strayed = glm::distance(position, *home_) > kRoamingRadiusCm;
  const float yaw = strayed && !stuck_ ? aim_at(position, *home_).yaw : dice.between(0, 360);
  heading_ = sim::forward_of({yaw, 0});
}

}  // namespace gasworks::loadtest
