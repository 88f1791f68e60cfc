// The part of a pack that clients may have.
#pragma once

#include "sim/pack/pack.h"

namespace gasworks::wire {

// Every table keeps its size, so ids mean the same on both sides. What is withheld is left blank:
// other levels, the shape of `level` (which is sent readably), the text of formulas, the starting
// values of attributes that do not replicate, and the steps
// of server-only abilities with their containers, targetings and formulas.
sim::Pack pack_for_clients(const sim::Pack& pack, sim::LevelId level);

}  // namespace gasworks::wire
