// What a pack needs of navigation meshes, and what they say of it.
#pragma once

#include <string>
#include <vector>

#include "sim/pack/pack.h"

namespace gasworks::content {

// The pawns that have an ability that walks. If some such ability is no pawn's own, any may be
// given it.
std::vector<sim::PawnId> walkers_of(const sim::Pack& pack);

// Each level's mesh for each size of those pawns and of the match's own, as JSON.
std::string describe_meshes(const sim::Pack& pack);

}  // namespace gasworks::content
