#include "sim/geometry/bounds_tree.h"

#include <glm/common.hpp>
#include <utility>

namespace gasworks::sim {
namespace {

// In centimetres. It covers the rounding of a query.
constexpr double kLeafMargin = 0.1;
constexpr double kLastCell = 65'535;

}  // namespace

BoundsTree::BoundsTree(std::span<const Bounds> items) {
  if (items.empty()) return;
  Bounds all = items.front();
  for (const Bounds& item : items) all = {glm::min(all.min, item.min), glm::max(all.max, item.max)};
  origin_ = PreciseVec3{all.min} - 1.0;
  cells_per_cm_ = (kLastCell - 1) / (PreciseVec3{all.max} + 1.0 - origin_);

  std::vector<Node> leaves;
  leaves.reserve(items.size());
  for (const Bounds& item : items) {
    leaves.push_back({Cell{glm::floor(to_grid(PreciseVec3{item.min} - kLeafMargin))},
                      Cell{glm::ceil(to_grid(PreciseVec3{item.max} + kLeafMargin))},
                      static_cast<std::int32_t>(leaves.size())});
  }
  nodes_.reserve(2 * items.size() - 1);
  add_branch(leaves);
}

// Each choice depends on which leaves there are and not on their order, in which standard libraries
// differ.
BoundsTree::Node BoundsTree::add_branch(std::span<Node> leaves) {
  if (leaves.size() == 1) return nodes_.emplace_back(leaves.front());

  using Center = glm::vec<3, std::int32_t>;
  const auto center_of = [](const Node& leaf) { return Center{leaf.min} + Center{leaf.max}; };
  Center low = center_of(leaves.front());
  Center high = low;
  for (const Node& leaf : leaves) {
    low = glm::min(low, center_of(leaf));
    high = glm::max(high, center_of(leaf));
  }
  const PreciseVec3 spread = PreciseVec3{high - low} / cells_per_cm_;
  const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : spread.y >= spread.z ? 1 : 2;

  // The middle of the space makes the tighter branches, and the middle leaf bounds the depth.
  const std::int32_t middle = (low[axis] + high[axis]) / 2;
  auto split = std::partition(leaves.begin(), leaves.end(),
                              [&](const Node& leaf) { return center_of(leaf)[axis] <= middle; });
  if (std::min(split - leaves.begin(), leaves.end() - split) <= std::ssize(leaves) / 4) {
    split = leaves.begin() + std::ssize(leaves) / 2;
    std::nth_element(leaves.begin(), split, leaves.end(), [&](const Node& a, const Node& b) {
      return std::pair(center_of(a)[axis], a.item_or_skip) <
             std::pair(center_of(b)[axis], b.item_or_skip);
    });
  }

  const std::size_t top = nodes_.size();
  nodes_.emplace_back();
  const Node first = add_branch({leaves.begin(), split});
  const Node second = add_branch({split, leaves.end()});
  return nodes_[top] = {glm::min(first.min, second.min), glm::max(first.max, second.max),
                        -static_cast<std::int32_t>(nodes_.size() - top)};
}

}  // namespace gasworks::sim
