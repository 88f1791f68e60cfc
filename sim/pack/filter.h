// Which actors a query, a projectile or an area takes notice of.
#pragma once

#include <cstdint>

#include "sim/pack/tag_query.h"

namespace gasworks::sim {

class Parameters;

struct ActorFilter {
  enum class Relation : std::uint8_t { kAny, kEnemies, kAllies };

  bool self = false;
  Relation team = Relation::kAny;
  TagQuery tags;
  bool dead = false;
  // Only those that the owner knows of (rule V3).
  bool seen = false;
  // Its actors are named outright, not searched for, so death does not hide them (rule L2).
  bool names_actors = false;

  // Adds the keys of `filter`.
  void describe(Parameters& parameters);
};

}  // namespace gasworks::sim
