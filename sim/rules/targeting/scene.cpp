#include "sim/rules/targeting/scene.h"

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

Scene::Scene(Simulation& sim, ActorId viewer, Time view_time) : sim_(&sim), viewer_(viewer) {
  if (sim.state.history.empty()) return;
  past_ = sim.state.history.moment_at(view_time, sim.options().tick_rate);
}

std::optional<Sighting> Scene::sight(ActorId id) const {
  const Actor* actor = sim_->find(id);
  if (actor == nullptr) return std::nullopt;
  Sighting sighting{actor, actor->body.position, sim_->pack()[actor->pawn].movement.capsule};
  if (!past_ || id == viewer_) return sighting;
  if (const auto sample = sim_->state.history.sample_at(*past_, id)) {
    if (sample->respawns != actor->world.respawns) return std::nullopt;
    sighting.position = sample->position;
    sighting.has_left = sample->teleports != actor->world.teleports;
  }
  return sighting;
}

Sightings Scene::near(Vec3 from, Vec3 to, float reach) const {
  if (sim_->work.exhausted()) return {};
  PositionHistory& history = sim_->state.history;
  PositionHistory::ActorIds ids;
  if (history.empty()) {
    for (const Actor& actor : sim_->state.actors) ids.push_back(actor.id);
  } else {
    ids = history.near(past_.value_or(history.newest()), Vec2(from), Vec2(to), reach, sim_->work);
    if (viewer_) ids.push_back(viewer_);
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  }
  spend(price::kQuery + price::kCandidate * ids.size());
  Sightings sightings;
  for (const ActorId id : ids) {
    if (const auto sighting = sight(id)) sightings.push_back(*sighting);
  }
  return sightings;
}

void Scene::spend(Work work) const { sim_->work.spend(work); }

}  // namespace gasworks::sim
