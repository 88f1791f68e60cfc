// The numbers by which the protocol names entities: odd for actors, even for everything else.
#pragma once

#include <cstdint>

#include "sim/core/assert.h"
#include "sim/core/ids.h"
#include "sim/core/limits.h"

namespace gasworks::wire {

// The slot comes first, so that the usual id is a single byte on the wire.
constexpr std::uint32_t entity_of(sim::ActorId actor) {
  if (!actor) return 0;
  GASWORKS_ASSERT(actor.slot < sim::kMaxActors);
  return static_cast<std::uint32_t>(((actor.generation - 1U) * sim::kMaxActors + actor.slot) * 2 +
                                    1);
}

// No actor for 0, a projectile or an area.
constexpr sim::ActorId actor_of(std::uint32_t entity) {
  const auto generation = entity / 2 / sim::kMaxActors + 1;
  if (entity % 2 == 0 || generation > UINT16_MAX) return {};
  return {static_cast<std::uint16_t>(entity / 2 % sim::kMaxActors),
          static_cast<std::uint16_t>(generation)};
}

}  // namespace gasworks::wire
