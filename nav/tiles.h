// Has Recast find where a pawn of one size can stand in a level, tile by tile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/geometry/hull.h"
#include "sim/geometry/level_shape.h"
#include "sim/geometry/movement.h"

namespace gasworks::nav {

struct Tiles {
  // Of all of them, in centimetres. With a floor, its rim is open ground.
  sim::Bounds bounds;
  float tile_size = 0;
  float cell_size = 0;
  int count = 0;
  int most_polygons = 0;
  // In Detour's format. There is none for a tile with nowhere to stand.
  std::vector<std::vector<unsigned char>> data;
};

// The ground that a door covers has polygons of its own, of this area.
unsigned char area_of_door(std::size_t door);

// A cell is a third of the pawn's radius, or coarser if there would be over `most_cells`.
Tiles build_tiles(const sim::LevelShape& shape, const sim::MovementSettings& walker,
                  std::span<const sim::Hull> doors, std::size_t most_cells);

}  // namespace gasworks::nav
