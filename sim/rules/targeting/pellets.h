// A shot of many traces: where each goes, and which of them made which claimed hit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sim/core/aim.h"
#include "sim/core/ids.h"
#include "sim/core/limits.h"
#include "sim/core/random.h"

namespace gasworks::sim {

// Anywhere in a cone around the aim, whose full angle is `spread` degrees.
Vec3 scatter(Aim aim, float spread, RandomStream& random);
// One of `count` places that fill the same cone evenly, all turned by `turn` of a full circle.
Vec3 place_in_pattern(Aim aim, float spread, std::size_t index, std::size_t count, double turn);

// One bit for each pellet.
using PelletSet = std::uint64_t;
static_assert(kMaxPellets <= 64);

// A claim names actors, not pellets, so each of its hits must be traced to a pellet of its own.
struct ClaimedHit {
  ActorId actor;
  // The pellets that could have made it, and those of them that need no tolerance for that.
  PelletSet possible = 0;
  PelletSet certain = 0;
  // The one that it was given, or none.
  int pellet = -1;
};

// Gives every hit a pellet if that can be done. No pellet is given more than `max_hits`, nor the
// same actor twice.
bool assign_pellets(std::span<ClaimedHit> hits, std::size_t max_hits);

}  // namespace gasworks::sim
