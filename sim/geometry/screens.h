// A level's walls and corners, as a quick proof that a target stays hidden.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/geometry/bounds_tree.h"
#include "sim/geometry/level_shape.h"
#include "sim/geometry/peek.h"

namespace gasworks::sim {

// Whatever one of them hides, stays_hidden would find hidden too, at a thousand times the cost.
class Screens {
 public:
  using Index = std::uint32_t;

  explicit Screens(const LevelShape& shape);

  bool hides(Index screen, const Peek& peek) const;

  struct Found {
    std::optional<Index> screen;
    // Some wall stands on the line of sight, if not across all that the two can reach.
    bool is_in_the_way = false;
  };
  Found find(const Peek& peek) const;

 private:
  // One wall, or two that meet.
  struct Screen {
    std::array<Vec2, 3> points;
    float bottom = 0;
    float top = 0;
  };
  enum class Cover : std::uint8_t { kNone, kPartial, kFull };

  static Cover cover_of(const Screen& screen, const Peek& peek);

  std::vector<Screen> screens_;
  BoundsTree tree_;
};

}  // namespace gasworks::sim
