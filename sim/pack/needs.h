// What a step, a targeting or a function takes from its activation, so that `check` can tell when
// it cannot be there.
#pragma once

#include <cstdint>

namespace gasworks::sim {

// Kinds of target data and the event, as bits.
using Supplies = std::uint8_t;

namespace supply {
inline constexpr Supplies kActors = 1U << 0U;
inline constexpr Supplies kLocation = 1U << 1U;
inline constexpr Supplies kEnum = 1U << 2U;
inline constexpr Supplies kItemSwitch = 1U << 3U;
inline constexpr Supplies kStruct = 1U << 4U;
inline constexpr Supplies kEvent = 1U << 5U;
inline constexpr Supplies kAnyPlace = kActors | kLocation;
inline constexpr Supplies kAnyData = kAnyPlace | kEnum | kItemSwitch | kStruct;
}  // namespace supply

struct Needs {
  // Any one of these will do. With none, it needs nothing.
  Supplies any_of = 0;
  // It has something else to go by, as an area has its owner's place.
  bool has_fallback = false;
};

}  // namespace gasworks::sim
