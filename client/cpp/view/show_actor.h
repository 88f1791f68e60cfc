// From the projection of an actor, whether it was sent or predicted, to what a game draws.
#pragma once

#include "client/cpp/state.h"
#include "sim/core/time.h"
#include "wire/view/own_state.h"

namespace gasworks::client {

void show_appearance(const wire::AppearanceFields& appearance, Entity& entity);

// Adds to `self` the attributes and tags that it lacks, and sets the state's abilities, effects and
// inventory as of the state's time.
void show_own_state(const wire::OwnState& own, Entity& self, State& state);

}  // namespace gasworks::client
