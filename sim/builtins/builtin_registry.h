// The steps, targeting kinds and functions that come with Gasworks.
#pragma once

#include "sim/pack/registry.h"

namespace gasworks::sim {

// All that the content format has. A studio adds its own to this.
Registry builtin_registry();

}  // namespace gasworks::sim
