// An entity as the fog sees it.
#pragma once

#include <cstdint>

#include "sim/rules/simulation.h"

namespace gasworks::match {

struct Subject {
  // Its entity. 0 for none.
  std::uint32_t id = 0;
  sim::Team team = 0;
  // It is part of the level, as lava is, and so no secret.
  bool is_scenery = false;
  // It reaches through walls.
  bool is_area = false;
  // The actor that it is, or else that made it.
  sim::ActorId actor;
  sim::ActorId summoner;
  std::uint32_t teleports = 0;

  // It is within this upright cylinder until the next tick.
  sim::Vec3 center{};
  float radius = 0;
  float half_height = 0;
  float eye_height = 0;

  bool is_actor() const { return id % 2 == 1; }
};

Subject subject_of(const sim::Simulation& sim, const sim::Actor& actor);
Subject subject_of(const sim::Simulation& sim, const sim::Projectile& projectile);
Subject subject_of(const sim::Simulation& sim, const sim::Area& area);

}  // namespace gasworks::match
