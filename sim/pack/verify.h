// What the simulation takes for granted of a pack. A client's comes over the network.
#pragma once

#include "sim/pack/pack.h"

namespace gasworks::sim {

// Throws std::invalid_argument. Ids must be in range already.
void verify_pack(const Pack& pack);

}  // namespace gasworks::sim
