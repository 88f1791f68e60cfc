#include "sim/geometry/screens.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "sim/geometry/walls.h"

namespace gasworks::sim {
namespace {

// Of the walls that end at one point, on all storeys, only so many are paired up.
constexpr std::size_t kMostWallsAtACorner = 8;

}  // namespace

Screens::Screens(const LevelShape& shape) {
  // Each is turned to start at the corner.
  std::map<std::pair<long, long>, std::vector<Wall>> corners;
  for (Wall wall : find_walls(shape)) {
    screens_.push_back({{wall.start, wall.start, wall.end}, wall.bottom, wall.top});
    for (int end = 0; end < 2; ++end, std::swap(wall.start, wall.end)) {
      auto& met = corners[{std::lround(wall.start.x / kSeam), std::lround(wall.start.y / kSeam)}];
      for (const Wall& other : met) {
        const Screen both{{other.end, wall.start, wall.end},
                          std::max(wall.bottom, other.bottom),
                          std::min(wall.top, other.top)};
        if (both.top - both.bottom >= kLowestWallCm) screens_.push_back(both);
      }
      if (met.size() < kMostWallsAtACorner) met.push_back(wall);
    }
  }
  std::vector<Bounds> bounds;
  bounds.reserve(screens_.size());
  for (const auto& [points, bottom, top] : screens_) {
    bounds.push_back({{glm::min(glm::min(points[0], points[1]), points[2]), bottom},
                      {glm::max(glm::max(points[0], points[1]), points[2]), top}});
  }
  tree_ = BoundsTree(bounds);
}

Screens::Cover Screens::cover_of(const Screen& screen, const Peek& peek) {
  const Vec2 line(peek.center - peek.eyes);
  const float length = glm::length(line);
  if (!(length > kSeam)) return Cover::kNone;
  const Vec2 ahead = line / length;
  const auto seen = [&](Vec2 point) {
    const Vec2 out = point - Vec2(peek.eyes);
    return Vec2{ahead.x * out.y - ahead.y * out.x, glm::dot(out, ahead)};
  };
  const Vec2 first = seen(screen.points[0]);
  const Vec2 last = seen(screen.points[2]);
  if ((first.x < 0) == (last.x < 0)) return Cover::kNone;
  const Vec2 middle = seen(screen.points[1]);
  const Vec2 across = (middle.x < 0) == (first.x < 0) ? last : first;
  const float depth = middle.y + (across.y - middle.y) * (middle.x / (middle.x - across.x));
  if (depth < 0 || depth > length) return Cover::kNone;
  const bool is_tall_enough =
      screen.top >= std::max(peek.eyes.z + peek.leeway.up, peek.center.z + peek.half_height) &&
      screen.bottom <= std::min(peek.eyes.z - peek.leeway.down, peek.center.z + peek.knee_height());
  return is_tall_enough && peek.is_out_of_reach(first, length) && peek.is_out_of_reach(last, length)
             ? Cover::kFull
             : Cover::kPartial;
}

bool Screens::hides(Index screen, const Peek& peek) const {
  return cover_of(screens_[screen], peek) == Cover::kFull;
}

Screens::Found Screens::find(const Peek& peek) const {
  Found found;
  const PreciseVec3 line(peek.center - peek.eyes);
  const double length = glm::length(line);
  if (!(length > 0)) return found;
  tree_.for_each_along(Sweep{{peek.eyes}, 0, line / length, length}, [&](Index screen) {
    const Cover cover = cover_of(screens_[screen], peek);
    found.is_in_the_way |= cover != Cover::kNone;
    if (cover == Cover::kFull) found.screen = screen;
    return !found.screen;
  });
  return found;
}

}  // namespace gasworks::sim
