// The events that lead from one frame's entities to the next's.
#pragma once

#include <span>
#include <vector>

#include "client/cpp/event.h"
#include "client/cpp/state.h"

namespace gasworks::client {

// Both lists are in order of id. As these events come from what is shown, not from how it came
// about, no replay, stall or reconnection can repeat one or leave a cue playing.
void tell_changes(std::span<const Entity> before, std::span<const Entity> after,
                  float elapsed_seconds, std::vector<Event>& events);

}  // namespace gasworks::client
