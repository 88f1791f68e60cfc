// Giving an actor another id, in all the state that names it.
#pragma once

#include <boost/pfr/core.hpp>
#include <type_traits>

#include "sim/core/ids.h"

namespace gasworks::sim {

// It walks every field, so that a new one cannot be forgotten.
template <class State>
void rename_actor(State& state, ActorId from, ActorId to) {
  if constexpr (std::is_same_v<State, ActorId>) {
    if (state == from) state = to;
  } else if constexpr (requires { state.begin(); }) {
    for (auto& element : state) rename_actor(element, from, to);
  } else if constexpr (std::is_aggregate_v<State>) {
    boost::pfr::for_each_field(state, [&](auto& field) { rename_actor(field, from, to); });
  }
}

}  // namespace gasworks::sim
