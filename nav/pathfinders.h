// The meshes that a pack needs, as the simulation asks for them.
#pragma once

#include <span>
#include <vector>

#include "nav/mesh.h"
#include "sim/pack/pack.h"

namespace gasworks::nav {

// Further sizes use the mesh of the next larger pawn, or of the largest.
inline constexpr std::size_t kMostSizes = 8;

// The level's own actors whose boxes can block movement.
std::vector<sim::Hull> doors_of(const sim::Pack& pack, const sim::Level& level);

// One for each size, smallest first.
std::vector<sim::MovementSettings> sizes_of(const sim::Pack& pack,
                                            std::span<const sim::PawnId> walkers);

sim::Pathfinders make_pathfinders(const sim::Pack& pack, std::span<const sim::PawnId> walkers);

}  // namespace gasworks::nav
