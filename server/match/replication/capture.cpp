#include "server/match/replication/capture.h"

#include "wire/view/projection.h"

namespace gasworks::match {

void capture_world(const sim::Simulation& sim, Replicas& replicas, Fog& fog) {
  const auto publish = [&](sim::ActorId holder, sim::Handle handle, const wire::Pose& pose,
                           const wire::PublicState& state, Subject subject) {
    const Replicas::Slot slot = replicas.publish(holder, handle, pose, state);
    subject.id = replicas[slot].id;
    fog.describe(slot, subject);
  };
  const auto capture_hazards = [&](const sim::Hazards& hazards, sim::ActorId holder) {
    const auto capture = [&](const auto& hazard, sim::Vec3 position) {
      publish(holder, hazard.handle, wire::quantise(position, 0, 0),
              {.appearance = wire::appearance_of(hazard)}, subject_of(sim, hazard));
    };
    for (const sim::Projectile& projectile : hazards.projectiles)
      capture(projectile, projectile.position);
    for (const sim::Area& area : hazards.areas) {
      if (!area.hidden) capture(area, area.center);
    }
  };

  replicas.begin_tick(sim.state.tick, sim.now());
  fog.begin_tick();
  capture_hazards(sim.state.world.hazards, {});
  wire::PublicState state;
  for (const sim::Actor& actor : sim.state.actors) {
    if (!actor.exists) continue;
    wire::project_public(sim.pack(), actor, state);
    publish(actor.id, sim::Handle::kNone, wire::pose_of(actor), state, subject_of(sim, actor));
    if (actor.pawn == sim.pack().match.actor) replicas.everywhere = replicas.find(actor.id);
    capture_hazards(actor.world.hazards, actor.id);
  }
  replicas.end_tick();
}

}  // namespace gasworks::match
