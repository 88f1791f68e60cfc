// An actor's slice as bytes (rule P1).
#pragma once

#include <cstdint>

#include "wire/delta.h"
#include "wire/problem.h"

namespace gasworks::sim {
struct Actor;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::wire {

// All but `unreplicated`, bit for bit, so two slices are equal if their images are. Pass what is
// meant for a client through sim::redact_for_owner first. `image` keeps its memory.
void encode_slice(const sim::Actor& slice, SliceImage& image);

// Succeeds only for a slice that is safe to step with `pack`. `slice` keeps its memory, and after
// a problem holds nothing of use.
[[nodiscard]] Problem decode_slice(const SliceImage& image, const sim::Pack& pack,
                                   sim::Actor& slice);

// It finds accidents, and is no defence against a forger.
std::uint64_t hash_slice(const sim::Actor& slice);

}  // namespace gasworks::wire
