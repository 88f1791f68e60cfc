#include "nav/going_round.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace gasworks::nav {
namespace {

using Corners = sim::List<sim::Vec3, 4>;

constexpr int kMostDetours = 8;
// A corner is passed with this many radii to spare, and a leg that comes within this many is
// blocked.
constexpr float kRadiiRoundCorner = 1.5F;
constexpr float kRadiiThatTouch = 0.9F;

float side_of(sim::Vec3 from, sim::Vec3 to, sim::Vec3 point) {
  return glm::cross(to - from, point - from).z;
}

// The corners on one side of the leg that a string from end to end would be drawn tight over.
Corners corners_beside(const sim::Hull& box, float margin, sim::Vec3 from, sim::Vec3 to,
                       float side) {
  Corners outline;
  for (const sim::Vec2 signs :
       {sim::Vec2{-1, -1}, sim::Vec2{1, -1}, sim::Vec2{1, 1}, sim::Vec2{-1, 1}}) {
    const sim::Vec3 offset{box.turn_out({(sim::Vec2(box.core) + margin) * signs, 0})};
    const sim::Vec3 corner{sim::Vec2(box.center + offset), from.z};
    if (side_of(from, to, corner) * side > 0) outline.push_back(corner);
  }
  Corners passed;
  for (sim::Vec3 at = from; !outline.empty();) {
    const auto widest =
        std::max_element(outline.begin(), outline.end(),
                         [&](sim::Vec3 a, sim::Vec3 b) { return side_of(at, a, b) * side > 0; });
    if (side_of(at, to, *widest) * side <= 0) break;
    at = passed.emplace_back(*widest);
    outline.erase(widest);
  }
  return passed;
}

std::optional<Corners> detour_round(const sim::Hull& box, float radius, sim::Vec3 from,
                                    sim::Vec3 to, const IsClear& is_clear) {
  std::optional<Corners> best;
  float shortest = 0;
  for (const float side : {1.0F, -1.0F}) {
    const Corners corners = corners_beside(box, radius * kRadiiRoundCorner, from, to, side);
    bool is_open = !corners.empty();
    float length = 0;
    sim::Vec3 at = from;
    for (const sim::Vec3 corner : corners) {
      is_open = is_open && is_clear(at, corner);
      length += glm::distance(std::exchange(at, corner), corner);
    }
    length += glm::distance(at, to);
    if (!is_open || (best && shortest <= length) || !is_clear(at, to)) continue;
    best = corners;
    shortest = length;
  }
  return best;
}

}  // namespace

void go_round(sim::Way& way, sim::Vec3 start, const sim::MovementSettings& walker,
              std::span<const sim::Hull> boxes, const IsClear& is_clear) {
  if (boxes.empty() || way.corners.empty()) return;
  const sim::Capsule capsule = walker.capsule;
  const sim::Vec3 lift{0, 0, capsule.half_height + walker.step_height / 2};
  const sim::Capsule probe{capsule.radius * kRadiiThatTouch,
                           capsule.half_height - walker.step_height / 2};
  const sim::Vec3 goal = way.corners.back() + lift;
  int detours = 0;
  for (std::size_t leg = 0; leg < way.corners.size() && detours < kMostDetours; ++leg) {
    const sim::Vec3 from = leg == 0 ? start : way.corners[leg - 1];
    const sim::Vec3 to = way.corners[leg];
    const float length = glm::distance(from, to);
    if (length == 0) continue;
    sim::Sweep sweep{sim::axis_of(from + lift, probe), probe.radius, (to - from) / length, length};
    const sim::Hull* first = nullptr;
    for (const sim::Hull& box : boxes) {
      const std::optional<sim::Contact> contact = sim::first_contact(sweep, box);
      if (!contact || sim::separation(sim::axis_of(goal, probe), box).distance <= 0) continue;
      sweep.range = contact->distance;
      first = &box;
    }
    way.effort += boxes.size();
    if (first == nullptr) continue;
    ++detours;
    if (const auto corners = detour_round(*first, capsule.radius, from, to, is_clear)) {
      way.corners.insert(way.corners.begin() + static_cast<std::ptrdiff_t>(leg), corners->begin(),
                         corners->end());
      leg += corners->size() - 1;
      continue;
    }
    way.corners.resize(leg);
    way.corners.push_back(from + (to - from) * static_cast<float>(sweep.range / length));
    way.arrives = way.goes_on = false;
    return;
  }
}

}  // namespace gasworks::nav
