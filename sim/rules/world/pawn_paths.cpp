#include "sim/rules/world/pawn_paths.h"

#include <algorithm>
#include <cmath>

namespace gasworks::sim {

void PawnPaths::reserve(std::size_t actors) {
  paths_.reserve(actors);
  ends_.reserve(actors);
  grid_.reserve(actors);
}

void PawnPaths::clear() {
  paths_.clear();
  ends_.clear();
  longest_reach_ = 0;
}

void PawnPaths::add(ActorId actor, Capsule capsule, Vec3 from, Vec3 to) {
  const float reach = capsule.radius + glm::distance(from, to);
  ends_.push_back({Vec2(to), static_cast<std::uint32_t>(paths_.size())});
  paths_.push_back({actor, capsule, from, to, reach});
  longest_reach_ = std::max(longest_reach_, reach);
}

void PawnPaths::index() { grid_.rebuild(ends_); }

PawnPaths::Found PawnPaths::near(Vec2 point, float reach) const {
  // More than the root of two, so that the circle holds the corners of the square.
  constexpr float kToCorner = 1.5F;
  Found found;
  grid_.for_each_within(point, (longest_reach_ + reach) * kToCorner, [&](std::uint32_t index) {
    const PawnPath& path = paths_[index];
    const float apart = std::max(std::abs(path.to.x - point.x), std::abs(path.to.y - point.y));
    if (apart <= path.reach + reach) found.push_back(&path);
  });
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace gasworks::sim
