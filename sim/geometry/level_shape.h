// A level's solid parts as plain data, in Unreal's frame (rule W1).
#pragma once

#include <cstdint>
#include <vector>

#include "sim/core/problem.h"
#include "sim/core/vector.h"

namespace gasworks::sim {

// No part of a level lies further from the origin along any axis: at 2.5 km, a float's steps are
// still well within the depth that counts as touching.
inline constexpr float kMaxLevelCoordinate = 250'000;
inline constexpr std::uint32_t kMaxLevelTriangles = 2'000'000;
inline constexpr std::uint32_t kMaxLevelBoxes = 50'000;

// Solid, and aligned with the axes.
struct Box {
  Vec3 center{};
  Vec3 half_extent{};
};

struct LevelShape {
  // An endless plane at Z = 0, solid below.
  bool floor = false;
  std::vector<Box> boxes;
  std::vector<Vec3> vertices;
  // Three for each triangle. Triangles block from both sides, so their winding does not matter.
  std::vector<std::uint32_t> indices;
};

// A bad index, or a part beyond the limits above.
[[nodiscard]] Problem check_shape(const LevelShape& shape);

}  // namespace gasworks::sim
