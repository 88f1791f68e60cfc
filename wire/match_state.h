// A whole match to and from bytes. With its pack, they are all that it takes to run on.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "sim/rules/simulation.h"
#include "wire/problem.h"

namespace gasworks::wire {

// Its options and its state, between two steps. They are the same on every platform, and hold every
// secret of the match, so they are never for a client.
std::string encode_match(const sim::Simulation& sim);

struct DecodedMatch {
  sim::SimulationOptions options;
  sim::MatchState state;
};

// Refuses bytes that are damaged, that are of another simulation version or pack, or whose parts do
// not fit together. After a problem, `decoded` holds nothing of use.
[[nodiscard]] Problem decode_match(std::string_view bytes, const sim::Game& game,
                                   DecodedMatch& decoded);

// Of every bit that encode_match writes of it. It finds accidents, not forgeries.
std::uint64_t hash_state(const sim::MatchState& state);

}  // namespace gasworks::wire
