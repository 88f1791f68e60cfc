// What the simulation takes for granted of a pack. A client's comes over the network.
#pragma once

#include "sim/core/problem.h"
#include "sim/pack/pack.h"

namespace gasworks::sim {

// Ids must be in range already.
[[nodiscard]] Problem verify_pack(const Pack& pack);

}  // namespace gasworks::sim
