// Slots for steps and targeting kinds, made from what each says of itself in the registry.
#pragma once

#include <string_view>

#include "content/slots/slot.h"

namespace gasworks::content {

// A list of steps. `first` keeps no id if it is empty.
Slot as_steps(sim::StepId& first);
// One that runs as its ability ends, and so may start no task (rule B6). `key` is for the error.
Slot as_steps_without_tasks(sim::StepId& first, std::string_view key);

Slot as_targeting(sim::TargetingId& id);

}  // namespace gasworks::content
