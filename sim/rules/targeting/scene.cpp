#include "sim/rules/targeting/scene.h"

#include <algorithm>

#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

Sighting Sighting::met_from(Vec3 origin) const {
  if (!box) return *this;
  constexpr float kSpeck = 0.1F;
  return {actor, closest_point_on_hull(origin, *box), {kSpeck, kSpeck}, has_left};
}

Sighting Sighting::met_along(Vec3 origin, Vec3 direction) const {
  if (!box) return *this;
  const float beyond = glm::distance(origin, box->center) + glm::length(box->core);
  const auto hit = sweep_sphere_against_hull(origin, 0, direction, beyond, *box);
  return met_from(hit ? hit->point : origin);
}

Scene::Scene(Simulation& sim, ActorId viewer, Time view_time) : sim_(&sim), viewer_(viewer) {
  if (sim.state.history.empty()) return;
  past_ = sim.state.history.moment_at(view_time, sim.options().tick_rate);
}

LevelGeometry Scene::geometry_for(Passer shooter) const {
  return past_ ? geometry_seen_by(*sim_, shooter, *past_)
               : sim::geometry_for(*sim_, Blocked::kShots, shooter);
}

std::optional<Sighting> Scene::sight(ActorId id) const {
  const Actor* actor = sim_->find(id);
  if (actor == nullptr) return std::nullopt;
  const Pawn& pawn = sim_->pack()[actor->pawn];
  Sighting sighting{actor, actor->body.position, movement_of(pawn, actor->world.crouched).capsule};
  const bool is_past = past_ && id != viewer_;
  if (const auto sample = is_past ? sim_->state.history.sample_at(*past_, id) : std::nullopt) {
    if (sample->respawns != actor->world.respawns) return std::nullopt;
    sighting.position = sample->position;
    sighting.capsule = movement_of(pawn, sample->crouched).capsule;
    sighting.has_left = sample->teleports != actor->world.teleports;
  }
  if (pawn.body.is_box()) {
    BodySample body = sample_of_body(*actor);
    body.position = sighting.position;
    sighting.box =
        hull_of(sim_->pack(), is_past ? body_at(*sim_, id, *past_).value_or(body) : body);
  }
  return sighting;
}

bool Scene::is_box(ActorId id) const {
  const Actor* actor = sim_->find(id);
  return actor != nullptr && sim_->pack()[actor->pawn].body.is_box();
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
    for (const ActorId barrier : sim_->state.world.barriers) {
      if (is_box(barrier)) ids.push_back(barrier);
    }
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
