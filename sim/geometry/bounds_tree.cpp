#include "sim/geometry/bounds_tree.h"

#include <BulletCollision/BroadphaseCollision/btQuantizedBvh.h>

#include <glm/common.hpp>

#include "sim/geometry/level_shape.h"

namespace gasworks::sim {
namespace {

static_assert(kMaxLevelTriangles + kMaxLevelBoxes <= 1U << 21U, "Bullet's leaves hold 21 bits");

// Covers Bullet's rounding, which is in floats.
constexpr float kLeafMargin = 0.1F;

btVector3 to_bullet(Vec3 v) { return {v.x, v.y, v.z}; }

PreciseVec3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

// Gives the mapping from centimetres to cells, which Bullet keeps to itself.
struct GridBvh : btQuantizedBvh {
  PreciseVec3 origin() const { return from_bullet(m_bvhAabbMin); }
  PreciseVec3 cells_per_cm() const { return from_bullet(m_bvhQuantization); }
};

}  // namespace

BoundsTree::BoundsTree(std::span<const Bounds> items) {
  if (items.empty()) return;
  Bounds all = items.front();
  for (const Bounds& item : items) all = {glm::min(all.min, item.min), glm::max(all.max, item.max)};

  // Bullet rounds branches outward, and they must not wrap around the grid.
  const Vec3 border = (all.max - all.min) / 1024.0F + 1.0F;
  GridBvh bvh;
  bvh.setQuantizationValues(to_bullet(all.min - border), to_bullet(all.max + border));
  QuantizedNodeArray& leaves = bvh.getLeafNodeArray();
  leaves.reserve(static_cast<int>(items.size()));
  for (const Bounds& item : items) {
    btQuantizedBvhNode leaf{};
    bvh.quantize(leaf.m_quantizedAabbMin, to_bullet(item.min - kLeafMargin), 0);
    bvh.quantize(leaf.m_quantizedAabbMax, to_bullet(item.max + kLeafMargin), 1);
    leaf.m_escapeIndexOrTriangleIndex = leaves.size();
    leaves.push_back(leaf);
  }
  bvh.buildInternal();

  origin_ = bvh.origin();
  cells_per_cm_ = bvh.cells_per_cm();
  nodes_.resize(2 * items.size() - 1);
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const btQuantizedBvhNode& built = bvh.getQuantizedNodeArray()[static_cast<int>(i)];
    const auto& min = built.m_quantizedAabbMin;
    const auto& max = built.m_quantizedAabbMax;
    nodes_[i] = {
        {min[0], min[1], min[2]}, {max[0], max[1], max[2]}, built.m_escapeIndexOrTriangleIndex};
  }
}

}  // namespace gasworks::sim
