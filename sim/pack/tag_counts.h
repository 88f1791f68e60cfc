// Counted tags (rule G2).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

struct TagCount {
  TagId tag;
  std::uint32_t count = 0;
};

// A short sorted list rather than a bitset: a pack may declare ten thousand tags, but an actor
// holds a dozen, and its slice is copied for every predicted tick.
struct TagCounts {
  // Sorted by tag. No count is zero.
  std::vector<TagCount> entries;

  bool has(TagId tag) const {
    for (const TagCount& entry : entries) {
      if (entry.tag >= tag) return entry.tag == tag;
    }
    return false;
  }
  bool has_any(std::span<const TagId> tags) const;
  bool has_all(std::span<const TagId> tags) const;

  // Each is true if the count left zero, or returned to it. Removing an absent tag does nothing.
  bool add(TagId tag);
  bool remove(TagId tag);
};

}  // namespace gasworks::sim
