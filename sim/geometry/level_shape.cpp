#include "sim/geometry/level_shape.h"

#include <cmath>
#include <string>

namespace gasworks::sim {
namespace {

bool is_within_limit(Vec3 point) {
  return std::abs(point.x) <= kMaxLevelCoordinate && std::abs(point.y) <= kMaxLevelCoordinate &&
         std::abs(point.z) <= kMaxLevelCoordinate;
}

std::string level_problem(const char* text, std::size_t number) {
  return "the level " + (text + std::to_string(number));
}

}  // namespace

Problem check_shape(const LevelShape& shape) {
  if (shape.boxes.size() > kMaxLevelBoxes)
    return level_problem("has too many boxes; the limit is ", kMaxLevelBoxes);
  for (std::size_t i = 0; i < shape.boxes.size(); ++i) {
    const auto& [center, half] = shape.boxes[i];
    if (!is_within_limit(center - half) || !is_within_limit(center + half))
      return level_problem("reaches more than 2.5 km from the origin, at box ", i);
    if (half.x < 0 || half.y < 0 || half.z < 0)
      return level_problem("has a negative half extent, at box ", i);
  }

  if (shape.indices.size() % 3 != 0)
    return level_problem("needs three indices for each triangle, but has ", shape.indices.size());
  if (shape.indices.size() / 3 > kMaxLevelTriangles)
    return level_problem("has too many triangles; the limit is ", kMaxLevelTriangles);
  for (std::size_t i = 0; i < shape.indices.size(); ++i) {
    if (shape.indices[i] >= shape.vertices.size())
      return level_problem("names a vertex that it lacks, at triangle ", i / 3);
    if (!is_within_limit(shape.vertices[shape.indices[i]]))
      return level_problem("reaches more than 2.5 km from the origin, at triangle ", i / 3);
  }
  return std::nullopt;
}

}  // namespace gasworks::sim
