// A pawn's keys `body`, `crouch` and `true_sight` (rules W5, W6 and V2).
#pragma once

#include "content/slots/slot.h"
#include "sim/pack/pawn.h"

namespace gasworks::content {

Slot as_body(sim::Pawn& pawn);
// Read it after the pawn's `movement`.
Slot as_crouch(sim::Pawn& pawn);
Slot as_true_sight(sim::TrueSight& sight);

// Once the whole `definition` has been read: fills in the sizes that it leaves unsaid.
void fit_to_body(sim::Pawn& pawn, const Node& definition);

}  // namespace gasworks::content
