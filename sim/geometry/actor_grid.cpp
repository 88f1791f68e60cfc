#include "sim/geometry/actor_grid.h"

#include <cmath>
#include <glm/common.hpp>
#include <numeric>

namespace gasworks::sim {
namespace {

// Smaller cells than a few capsules only add rows to walk.
constexpr float kSmallestCell = 256;

int grid_index(float offset, float cell_size, int count) {
  const float index = offset / cell_size;
  return index > 0 ? static_cast<int>(std::min(index, static_cast<float>(count - 1))) : 0;
}

}  // namespace

void ActorGrid::reserve(std::size_t count) {
  entries_.reserve(count);
  cell_starts_.reserve(count + 1);
}

void ActorGrid::rebuild(std::span<const Entry> entries) {
  entries_.resize(entries.size());
  if (entries.empty()) return;

  Vec2 far_corner = origin_ = entries.front().position;
  for (const Entry& entry : entries) {
    origin_ = glm::min(origin_, entry.position);
    far_corner = glm::max(far_corner, entry.position);
  }
  const Vec2 size = far_corner - origin_;
  const int side = static_cast<int>(std::sqrt(static_cast<float>(entries.size())));
  cell_size_ = std::max(kSmallestCell, std::max(size.x, size.y) / static_cast<float>(side));
  columns_ = grid_index(size.x, cell_size_, side) + 1;
  rows_ = grid_index(size.y, cell_size_, side) + 1;

  // A counting sort: each cell's end is moved back to its start as the cell is filled.
  cell_starts_.assign(static_cast<std::size_t>(columns_) * rows_ + 1, 0);
  for (const Entry& entry : entries) ++cell_starts_[cell_of(entry.position)];
  std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
  for (const Entry& entry : entries) entries_[--cell_starts_[cell_of(entry.position)]] = entry;
}

int ActorGrid::column_of(float x) const { return grid_index(x - origin_.x, cell_size_, columns_); }

int ActorGrid::row_of(float y) const { return grid_index(y - origin_.y, cell_size_, rows_); }

std::size_t ActorGrid::cell_of(Vec2 position) const {
  return static_cast<std::size_t>(row_of(position.y)) * columns_ + column_of(position.x);
}

std::span<const ActorGrid::Entry> ActorGrid::row_near(int row, Vec2 from, Vec2 to,
                                                      float reach) const {
  float left = from.x;
  float right = to.x;
  if (const float rise = to.y - from.y; std::abs(rise) > 1) {
    const auto x_at = [&](float y) {
      return from.x + (to.x - from.x) * std::clamp((y - from.y) / rise, 0.0F, 1.0F);
    };
    const float row_start = origin_.y + static_cast<float>(row) * cell_size_;
    left = x_at(row_start - reach);
    right = x_at(row_start + cell_size_ + reach);
  }
  return cells(row, column_of(std::min(left, right) - reach),
               column_of(std::max(left, right) + reach));
}

}  // namespace gasworks::sim
