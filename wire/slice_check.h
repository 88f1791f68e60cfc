// Whether a slice that was read agrees with its pack and with itself.
#pragma once

#include "wire/problem.h"

namespace gasworks::sim {
struct Actor;
struct ContainerSpec;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::wire {

bool fits_its_pack(const sim::ContainerSpec& container, const sim::Pack& pack);

// Its ids must already be in range.
[[nodiscard]] Problem check_slice(const sim::Actor& slice, const sim::Pack& pack);

}  // namespace gasworks::wire
