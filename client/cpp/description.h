// What the pack says, for a HUD. What the client cannot know is NaN: what reads a secret, the
// server's luck or a running ability's values, and, for a client that does not predict, any
// formula.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/cpp/types.h"

namespace gasworks::client {

// At the player's present level and attributes.
struct AbilityDescription {
  struct Cost {
    Id attribute = kNoId;
    double amount = 0;
  };

  Id ability = kNoId;
  // The first input tag that is bound to it.
  Id input = kNoId;
  std::vector<Cost> costs;
  std::uint32_t charges = 1;
  std::uint32_t max_charges = 1;
  // In seconds. Zero if it has none, and infinite if it never ends by itself.
  float cooldown = 0;
  // The kind of its first targeting, such as "line". Empty if it has none, or is server-only.
  std::string targeting;
  // Zero for a kind that has none.
  float range = 0;
  // "ok" if it could be used now, or else why not, as in Event::result. "unknown" if only the
  // server can tell. A client that does not predict can tell only "on_cooldown".
  std::string_view result = "unknown";
};

// Infinite where there is none.
struct AttributeBounds {
  double min = 0;
  double max = 0;
};

}  // namespace gasworks::client
