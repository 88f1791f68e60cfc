// Changing the actors that some state names.
#pragma once

#include <boost/pfr/core.hpp>
#include <type_traits>

#include "sim/core/ids.h"

namespace gasworks::sim {

// Gives `visit` each part that it has an overload for, and looks no further into that part. It
// walks every field, so that a new one cannot be forgotten.
template <class State, class Visit>
void visit_parts(State& state, const Visit& visit) {
  if constexpr (std::is_invocable_v<Visit, State&>) {
    visit(state);
  } else if constexpr (requires { state.begin(); }) {
    for (auto& element : state) visit_parts(element, visit);
  } else if constexpr (std::is_aggregate_v<State>) {
    boost::pfr::for_each_field(state, [&](auto& field) { visit_parts(field, visit); });
  }
}

template <class State>
void rename_actor(State& state, ActorId from, ActorId to) {
  visit_parts(state, [&](ActorId& id) {
    if (id == from) id = to;
  });
}

}  // namespace gasworks::sim
