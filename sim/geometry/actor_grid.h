// The spatial index over actors: a grid on the ground plane, rebuilt whole in linear time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/vector.h"

namespace gasworks::sim {

// The grid fits itself to the actors, with about one to a cell. Rebuilding allocates nothing
// within what was reserved.
class ActorGrid {
 public:
  struct Entry {
    Vec2 position{};
    std::uint32_t slot = 0;
  };

  void reserve(std::size_t count);
  void rebuild(std::span<const Entry> entries);

  // Visits the slot of every entry within `reach` of the segment.
  template <typename Visit>
  void for_each_near(Vec2 from, Vec2 to, float reach, Visit&& visit) const {
    if (entries_.empty()) return;
    const Vec2 along = to - from;
    const float length_squared = glm::dot(along, along);
    const int last_row = row_of(std::max(from.y, to.y) + reach);
    for (int row = row_of(std::min(from.y, to.y) - reach); row <= last_row; ++row) {
      for (const Entry& entry : row_near(row, from, to, reach)) {
        const Vec2 offset = entry.position - from;
        const float share = length_squared > 0 ? glm::dot(offset, along) / length_squared : 0;
        const Vec2 aside = offset - along * std::clamp(share, 0.0F, 1.0F);
        if (glm::dot(aside, aside) <= reach * reach) visit(entry.slot);
      }
    }
  }

  // The same for a point.
  template <typename Visit>
  void for_each_within(Vec2 center, float reach, Visit&& visit) const {
    for_some_within(center, reach, entries_.size(), visit);
  }

  // Stops after `most`, so that a heap of actors costs each of them little.
  template <typename Visit>
  void for_some_within(Vec2 center, float reach, std::size_t most, Visit&& visit) const {
    if (entries_.empty()) return;
    const int first_column = column_of(center.x - reach);
    const int last_column = column_of(center.x + reach);
    const int last_row = row_of(center.y + reach);
    for (int row = row_of(center.y - reach); row <= last_row; ++row) {
      for (const Entry& entry : cells(row, first_column, last_column)) {
        const Vec2 offset = entry.position - center;
        if (!(glm::dot(offset, offset) <= reach * reach)) continue;
        visit(entry.slot);
        if (--most == 0) return;
      }
    }
  }

 private:
  int column_of(float x) const;
  int row_of(float y) const;
  std::size_t cell_of(Vec2 position) const;
  // Cells are stored row by row, so any stretch of a row is one run.
  std::span<const Entry> cells(int row, int first_column, int last_column) const {
    const std::size_t first_cell = static_cast<std::size_t>(row) * columns_;
    return {entries_.data() + cell_starts_[first_cell + first_column],
            entries_.data() + cell_starts_[first_cell + last_column + 1]};
  }
  std::span<const Entry> row_near(int row, Vec2 from, Vec2 to, float reach) const;

  Vec2 origin_{};
  float cell_size_ = 1;
  int columns_ = 1;
  int rows_ = 1;
  std::vector<std::uint32_t> cell_starts_;
  std::vector<Entry> entries_;
};

}  // namespace gasworks::sim
