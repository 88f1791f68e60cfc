// Which actors a query, a projectile or an area takes notice of.
#pragma once

#include <cstdint>

#include "sim/core/ids.h"
#include "sim/tags/tag_query.h"

namespace gasworks::sim {

class Parameters;
struct Actor;

struct ActorFilter {
  enum class Relation : std::uint8_t { kAny, kEnemies, kAllies };

  bool self = false;
  Relation team = Relation::kAny;
  TagQuery tags;

  // Adds `filter.self`, `filter.team` and `filter.tags`.
  void describe(Parameters& parameters);

  // The owner is its own ally, and an actor with no team is everyone else's enemy. The owner need
  // no longer exist.
  bool allows(ActorId owner, Team owner_team, const Actor& actor) const;
};

}  // namespace gasworks::sim
