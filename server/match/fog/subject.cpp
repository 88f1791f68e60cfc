#include "server/match/fog/subject.h"

#include <cmath>

#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"

namespace gasworks::match {
namespace {

// For its speeding up within the tick, and for positions being sent in whole centimetres.
constexpr float kSubjectMarginCm = 4;

Subject with_a_ticks_travel(const sim::Simulation& sim, Subject subject, sim::Vec3 velocity) {
  const sim::Vec3 travel = velocity / static_cast<float>(sim.options().tick_rate);
  subject.radius += glm::length(sim::Vec2(travel)) + kSubjectMarginCm;
  subject.half_height += std::abs(travel.z) + kSubjectMarginCm;
  return subject;
}

}  // namespace

Subject subject_of(const sim::Simulation& sim, const sim::Actor& actor) {
  const sim::BodyRules& body = sim.pack()[actor.pawn].body;
  const sim::MovementSettings& settings = sim::movement_of(sim.pack(), actor);
  sim::Vec3 velocity = sim::velocity_of(actor);
  if (actor.body.grounded && !body.is_box()) velocity.z = settings.jump_speed;
  const Subject subject{
      .team = actor.team,
      .is_scenery = actor.pawn == sim.pack().match.actor,
      .actor = actor.id,
      // An item that vanished would tell its dropper of whoever took it.
      .summoner = actor.pawn == sim.pack().drop ? sim::ActorId{} : actor.world.summoner,
      .teleports = actor.world.teleports,
      .center = actor.body.position,
      .radius = body.is_box() ? glm::length(sim::Vec2(body.half_extent)) : settings.capsule.radius,
      .half_height = body.is_box() ? body.half_extent.z : settings.capsule.half_height,
      .eye_height = settings.eye_height};
  return with_a_ticks_travel(sim, subject, velocity);
}

Subject subject_of(const sim::Simulation& sim, const sim::Projectile& projectile) {
  const Subject subject{.team = projectile.payload.team,
                        .actor = projectile.payload.owner,
                        .center = projectile.position,
                        .radius = projectile.radius,
                        .half_height = projectile.radius};
  return with_a_ticks_travel(sim, subject, projectile.velocity);
}

Subject subject_of(const sim::Simulation& sim, const sim::Area& area) {
  // A pickup that vanished would tell of whoever took it.
  const bool is_scenery =
      area.level_area >= 0 && sim.level().areas[area.level_area].respawn == sim::Duration::zero();
  return {.team = area.payload.team,
          .is_scenery = is_scenery,
          .is_area = true,
          .actor = area.payload.owner,
          .center = area.center,
          .radius = area.radius,
          .half_height = area.radius};
}

}  // namespace gasworks::match
