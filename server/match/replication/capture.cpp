#include "server/match/replication/capture.h"

#include "wire/view/projection.h"

namespace gasworks::match {
namespace {

void capture_hazards(const sim::Hazards& hazards, sim::ActorId holder, Replicas& replicas) {
  const auto capture = [&](const auto& hazard, sim::Vec3 position) {
    wire::PublicState state;
    state.appearance = wire::appearance_of(hazard);
    replicas.publish(holder, hazard.handle, wire::quantise(position, 0, 0), state);
  };
  for (const sim::Projectile& projectile : hazards.projectiles) {
    capture(projectile, projectile.position);
  }
  for (const sim::Area& area : hazards.areas) {
    if (!area.hidden) capture(area, area.center);
  }
}

}  // namespace

void capture_world(const sim::Simulation& sim, Replicas& replicas) {
  replicas.begin_tick(sim.now());
  capture_hazards(sim.state.world.hazards, {}, replicas);
  wire::PublicState state;
  for (const sim::Actor& actor : sim.state.actors) {
    if (!actor.exists) continue;
    wire::project_public(sim.pack(), actor, state);
    replicas.publish(actor.id, sim::Handle::kNone, wire::pose_of(actor), state);
    capture_hazards(actor.world.hazards, actor.id, replicas);
  }
  replicas.end_tick();
}

}  // namespace gasworks::match
