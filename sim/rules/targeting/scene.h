// The actors as a query sees them: where they are now, or where a client saw them (rule D7).
#pragma once

#include <functional>
#include <optional>

#include "sim/core/list.h"
#include "sim/geometry/capsule.h"
#include "sim/rules/targeting/filter.h"
#include "sim/rules/targeting/ranking.h"
#include "sim/rules/world/bodies.h"
#include "sim/state/position_history.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

struct Sighting {
  // Its tags and attributes are those of now.
  const Actor* actor = nullptr;
  // The capsule's centre.
  Vec3 position{};
  Capsule capsule;
  // It has teleported since it stood there.
  bool has_left = false;
  // If its body is a box, and not the capsule.
  std::optional<Hull> box;

  // For a test that knows only capsules: itself, or of a box, a speck where it is nearest to
  // `origin`, or where a ray from there meets it.
  Sighting met_from(Vec3 origin) const;
  Sighting met_along(Vec3 origin, Vec3 direction) const;
};
using Sightings = List<Sighting, kCrowd>;

class Scene {
 public:
  explicit Scene(Simulation& sim) : sim_(&sim) {}
  // Everyone but the viewer is rewound. A client keeps no history, and so sees the present.
  Scene(Simulation& sim, ActorId viewer, Time view_time);

  Simulation& sim() const { return *sim_; }
  bool is_rewound() const { return past_.has_value(); }
  // The level, with the bodies that stop the shooter's shots.
  LevelGeometry geometry_for(Passer shooter) const;

  // Nothing if it has gone, or if the life that was seen is over.
  std::optional<Sighting> sight(ActorId actor) const;
  // All whose capsules are within `reach` of the segment, and some more, in order of slot.
  Sightings near(Vec3 from, Vec3 to, float reach) const;
  // Visits all within the ranking's reach that are on `side` of the owner and beat `to_beat`, and
  // some more. `visit` may lower `to_beat`, and the sooner it does, the fewer are looked at.
  void search(const Ranking& ranking, const Actor& owner, ActorFilter::Relation side,
              const Rank& to_beat, const std::function<void(const Sighting&)>& visit) const;

  // For what a query does with those that it is shown.
  void spend(Work work) const;

 private:
  // An index knows an actor by its centre, which says little of where a box reaches.
  bool is_box(ActorId actor) const;

  Simulation* sim_;
  ActorId viewer_;
  std::optional<Moment> past_;
};

}  // namespace gasworks::sim
