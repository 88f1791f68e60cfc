// Which attributes a pawn has, and where their starting values come from.
#pragma once

#include <vector>

#include "content/slots/slot.h"

namespace gasworks::content {

// The keys `attribute_sets`, `attribute_defaults` and `attributes`. Each overrides the one before.
std::vector<Key> pawn_attribute_keys(sim::Pawn& pawn);

// Once every pawn is read.
void warn_of_unused_attribute_defaults(Draft& draft);

}  // namespace gasworks::content
