#include "server/match/fog/watcher.h"

#include <algorithm>
#include <cmath>

#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"

namespace gasworks::match {
namespace {

constexpr float kWatcherMarginCm = 4;
// No two floors are closer.
constexpr float kStoreyCm = 60;

// A proof with more room lasts longer, and is likelier to fail. So the room doubles after each
// success, and halves after each failure.
constexpr float kLeastSlackCm = 40;
constexpr float kFirstSlackCm = 160;
constexpr float kMostSlackCm = 640;
// Up and down there is little, or a doorway could fit between two of the proof's sections.
constexpr float kHeadroomCm = 25;
constexpr float kFarCm = 2000;
// In ticks.
constexpr sim::Tick kDebtOfAMiss = 8;
constexpr sim::Tick kMostDebt = 64;
constexpr sim::Tick kTicksToKeepCovers = 256;

// How high it can get by a jump or by the one that it is in, and by standing up.
float rise_within(const sim::Pack& pack, const sim::Actor& actor, float seconds) {
  const sim::MovementSettings& upright = pack[actor.pawn].movement;
  const sim::MovementSettings& present = sim::movement_of(pack, actor);
  const float speed = std::max(sim::velocity_of(actor).z, upright.jump_speed);
  const float climbing = upright.gravity * seconds > speed ? speed / upright.gravity : seconds;
  return (speed - upright.gravity * climbing / 2) * climbing + upright.capsule.half_height +
         upright.eye_height - present.capsule.half_height - present.eye_height;
}

// How much higher the ground is where it is heading, as on stairs. Negative for lower.
float climb_toward(const sim::Simulation& sim, const sim::Actor& actor, sim::Vec2 travel) {
  const float distance = glm::length(travel);
  if (distance == 0) return 0;
  const float most = distance + sim.pack()[actor.pawn].movement.step_height;
  const sim::Vec3 above = sim::feet_of(sim.pack(), actor) + sim::Vec3{travel, most};
  const sim::Vec3 eyes = sim::eyes_of(sim.pack(), actor);
  // The first that is met may be a ceiling, or the top of a wall.
  for (float depth = 0; depth < 2 * most; depth += kStoreyCm) {
    const auto ground =
        sim.geometry().cast_ray(above - sim::Vec3{0, 0, depth}, {0, 0, -1}, 2 * most - depth);
    if (!ground) break;
    depth += ground->distance;
    const float climb = most - depth;
    if (std::abs(climb) < kWatcherMarginCm) return 0;
    if (sim.geometry().line_of_sight(eyes, eyes + sim::Vec3{travel, climb})) return climb;
  }
  return -most;
}

float fall_within(const sim::Pack& pack, const sim::Actor& actor, float seconds) {
  return (pack[actor.pawn].movement.gravity * seconds / 2 - actor.body.velocity.z) * seconds;
}

// An area is looked at where it comes nearest, which may be on this side of a wall.
sim::Vec3 point_to_see(const Subject& subject, sim::Vec3 eyes) {
  if (!subject.is_area) return subject.center;
  const float distance = glm::distance(eyes, subject.center);
  if (distance <= subject.radius) return eyes;
  return subject.center + (eyes - subject.center) * (subject.radius / distance);
}

}  // namespace

void Watcher::follow(const sim::Simulation& sim, const sim::Actor& actor, sim::Duration lead) {
  now_ = sim.state.tick;
  if (actor_ != actor.id || teleports_ != actor.world.teleports) covers_.clear();
  if ((now_ + actor.id.slot) % kTicksToKeepCovers == 0) {
    std::erase_if(covers_,
                  [&](const Cover& cover) { return now_ - cover.found_at > kTicksToKeepCovers; });
  }
  const sim::MovementSettings& settings = sim.pack()[actor.pawn].movement;
  actor_ = actor.id;
  teleports_ = actor.world.teleports;
  eyes_ = sim::eyes_of(sim.pack(), actor);
  velocity_ = sim::Vec2(sim::velocity_of(actor));
  const float speed = glm::length(velocity_);
  top_speed_ = std::max({sim::top_speed_of(sim.pack(), actor), settings.speed, speed});
  acceleration_ = std::max({settings.acceleration, settings.braking, 1.0F});
  seconds_ = static_cast<float>(sim::to_seconds(lead));
  const bool meets_wall =
      speed > 0 && sim.geometry().cast_ray(actor.body.position, {velocity_ / speed, 0},
                                           speed * seconds_ + 2 * settings.capsule.radius);
  deflected_speed_ = meets_wall ? speed : 0;
  reach_ = reach_along(speed > 0 ? velocity_ / speed : sim::Vec2{1, 0});
  const float climb = climb_toward(sim, actor, velocity_ * seconds_);
  rise_ = rise_within(sim.pack(), actor, seconds_) + std::max(climb, 0.0F) + kWatcherMarginCm;
  drop_ =
      std::max({-climb, actor.body.grounded ? 0 : fall_within(sim.pack(), actor, seconds_), 0.0F});
}

float Watcher::reach_along(sim::Vec2 direction) const {
  // A wall turns a run aside at once, and this is the most that it can turn that way.
  const float speed =
      (glm::dot(velocity_, direction) + deflected_speed_) / (deflected_speed_ > 0 ? 2.0F : 1.0F);
  const float speeding_up = std::min(seconds_, (top_speed_ - speed) / acceleration_);
  const float distance = (speed + acceleration_ * speeding_up / 2) * speeding_up +
                         top_speed_ * (seconds_ - speeding_up);
  return std::max(distance, 0.0F) + kWatcherMarginCm;
}

bool Watcher::knows_covered(const Subject& subject) {
  const auto known = std::ranges::lower_bound(covers_, subject.id, {}, &Cover::subject);
  if (known == covers_.end() || known->subject != subject.id) return false;
  if (!known->screen) return has_room_left(*known, subject);
  known->found_at = now_;
  const sim::Peek peek = peek_at(subject);
  if (!screens_->hides(*known->screen, peek)) known->screen = screens_->find(peek).screen;
  return known->screen.has_value();
}

bool Watcher::has_room_left(const Cover& cover, const Subject& subject) const {
  if (cover.room == 0 || cover.teleports != subject.teleports) return false;
  const sim::Vec3 moved = eyes_ - cover.eyes;
  const sim::Vec3 subject_moved = subject.center - cover.center;
  return glm::length(sim::Vec2(moved)) + reach_ <= cover.reach + cover.room &&
         glm::length(sim::Vec2(subject_moved)) + subject.radius <= cover.radius + cover.room &&
         moved.z + rise_ <= cover.rise + kHeadroomCm &&
         drop_ - moved.z <= cover.drop + kHeadroomCm && std::abs(subject_moved.z) <= kHeadroomCm;
}

bool Watcher::sees_plainly(const sim::LevelGeometry& geometry, const Subject& subject) const {
  const sim::Vec3 point = point_to_see(subject, eyes_) + sim::Vec3{0, 0, subject.eye_height};
  return geometry.line_of_sight(eyes_, point, subject.is_actor() ? subject.actor : sim::ActorId{});
}

sim::Peek Watcher::peek_at(const Subject& subject) const {
  const sim::Vec3 center = point_to_see(subject, eyes_);
  const sim::Vec2 offset(center - eyes_);
  const float distance = glm::length(offset);
  const sim::Vec2 ahead = distance > 0 ? offset / distance : sim::Vec2{1, 0};
  const sim::Vec2 right{-ahead.y, ahead.x};
  return {.eyes = eyes_,
          .leeway = {reach_along(-right), reach_along(right), reach_along(-ahead),
                     reach_along(ahead), rise_, drop_},
          .center = center,
          .radius = subject.radius,
          .half_height = subject.half_height,
          .eye_height = subject.eye_height,
          .actor = subject.is_actor() ? subject.actor : sim::ActorId{}};
}

bool Watcher::finds_covered(const sim::LevelGeometry& geometry, const Subject& subject) {
  const sim::Peek peek = peek_at(subject);
  Cover& cover = cover_of(subject.id);
  const bool was_covered = cover.holds;
  cover = {.subject = subject.id,
           .teleports = subject.teleports,
           .found_at = now_,
           .slack = cover.slack,
           .reach = reach_,
           .rise = rise_,
           .drop = drop_,
           .radius = subject.radius,
           .eyes = eyes_,
           .center = subject.center};
  const sim::Screens::Found walls = screens_->find(peek);
  cover.screen = walls.screen;
  if (walls.screen) return true;
  // Down a street, many walls each hide a part, and to follow them all is dear and mostly in vain.
  const bool is_long_shot = walls.is_in_the_way && glm::distance(eyes_, subject.center) > kFarCm;
  if (is_long_shot && !was_covered && in_credit_at_ > now_ + kMostDebt) return false;
  cover.holds = search_for_cover(geometry, peek, cover);
  if (is_long_shot && !cover.holds) in_credit_at_ = std::max(in_credit_at_, now_) + kDebtOfAMiss;
  return cover.holds;
}

bool Watcher::search_for_cover(const sim::LevelGeometry& geometry, const sim::Peek& peek,
                               Cover& cover) const {
  const float slack = cover.slack;
  if (slack < kLeastSlackCm) {
    cover.slack += kLeastSlackCm / 4;
    return sim::stays_hidden(geometry, peek);
  }
  sim::Peek roomy = peek;
  const float reach = reach_ + slack;
  roomy.leeway = {reach, reach, reach, reach, rise_ + kHeadroomCm, drop_ + kHeadroomCm};
  roomy.trusts_rays = false;
  roomy.radius += slack;
  roomy.half_height += kHeadroomCm;
  // Bodies come and go, so only the level can give a proof that lasts.
  if (sim::stays_hidden(geometry.borrowed(), roomy)) {
    cover.room = slack;
    cover.slack = std::min(2 * slack, kMostSlackCm);
    return true;
  }
  cover.slack = slack / 2;
  return sim::stays_hidden(geometry, peek);
}

Watcher::Cover& Watcher::cover_of(std::uint32_t subject) {
  const auto cover = std::ranges::lower_bound(covers_, subject, {}, &Cover::subject);
  if (cover != covers_.end() && cover->subject == subject) return *cover;
  return *covers_.insert(cover, {.subject = subject, .slack = kFirstSlackCm});
}

}  // namespace gasworks::match
