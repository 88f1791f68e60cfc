// Whom an area touches: its shape, and its filter.
#pragma once

#include <optional>

#include "sim/pack/level.h"
#include "sim/rules/targeting/scene.h"
#include "sim/rules/world/hazards.h"
#include "sim/rules/world/pawn_paths.h"

namespace gasworks::sim {

class AreaReach {
 public:
  // It must not outlive the area, which any reaction may move.
  AreaReach(Simulation& sim, const Area& area);

  // No part of it is further than this from its centre.
  float extent() const { return radius_ + glm::length(half_extent_); }
  bool holds(Vec3 center, Capsule capsule) const { return gap_to(center, capsule) <= 0; }
  // A place on the path at which the pawn was inside.
  std::optional<Vec3> crossing(const PawnPath& path) const;
  bool allows(const Sighting& target) const;

  // Those inside now that it allows, nearest first.
  HitList caught() const;

 private:
  float gap_to(Vec3 center, Capsule capsule) const;

  Simulation& sim_;
  const Area& area_;
  // One of these, unless a client was not sent the step.
  const LevelArea* rules_ = nullptr;
  const HazardRules* hazard_ = nullptr;
  // It is a box with rounded edges, of which a sphere and a plain box are the two extremes.
  Vec3 half_extent_{};
  float radius_ = 0;
};

}  // namespace gasworks::sim
