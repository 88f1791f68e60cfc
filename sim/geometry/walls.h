// The upright walls of a level, each as one rectangle however many triangles it is made of.
#pragma once

#include <vector>

#include "sim/geometry/level_shape.h"

namespace gasworks::sim {

// Anything lower hides nobody.
inline constexpr float kLowestWallCm = 100;

struct Wall {
  Vec2 start{};
  Vec2 end{};
  float bottom = 0;
  float top = 0;
};

// Every point of each is solid. A wall with a window gives the parts beside it, above and below.
std::vector<Wall> find_walls(const LevelShape& shape);

}  // namespace gasworks::sim
