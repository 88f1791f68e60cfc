// Which actors a query, a projectile or an area takes notice of.
#pragma once

#include <cstdint>

#include "sim/core/ids.h"
#include "sim/tags/tag_query.h"

namespace gasworks::sim {

class Parameters;
class Simulation;
struct Actor;

struct ActorFilter {
  enum class Relation : std::uint8_t { kAny, kEnemies, kAllies };

  bool self = false;
  Relation team = Relation::kAny;
  TagQuery tags;
  bool dead = false;
  // Its actors are named outright, not searched for, so death does not hide them (rule L2).
  bool names_actors = false;

  // Adds the keys of `filter`.
  void describe(Parameters& parameters);

  // The owner is its own ally, and an actor with no team is everyone else's enemy. The owner need
  // no longer exist.
  bool allows(const Simulation& sim, ActorId owner, Team owner_team, const Actor& actor) const;
  bool rejects_as_dead(const Simulation& sim, const Actor& actor) const;
};

}  // namespace gasworks::sim
