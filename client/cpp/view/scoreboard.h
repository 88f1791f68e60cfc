// Players, scores and the result, from the protocol to the state.
#pragma once

#include "client/cpp/state.h"
#include "wire/world_view.h"

namespace gasworks::client {

bool changes_scoreboard(const msg::Update& update);
void show_scoreboard(const wire::WorldView& view, State& state);

}  // namespace gasworks::client
