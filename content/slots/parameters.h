// Turns the parameters that a step or a targeting kind describes into slots.
#pragma once

#include <vector>

#include "content/slots/slot.h"

namespace gasworks::content {

// Dotted keys become records within the record.
std::vector<Key> keys_of(sim::Configurable& configurable);

// All that follows a step's name.
Slot as_arguments(sim::Configurable& configurable);

}  // namespace gasworks::content
