#include "sim/geometry/occlusion.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "sim/geometry/surfaces.h"

namespace gasworks::sim {
namespace {

// A section with more is of scenery too fine to follow.
constexpr std::size_t kMostCuts = 384;
// How many walls along the line are tried, and how much further a slanting one is followed.
constexpr int kMostWallsTried = 3;
constexpr float kWiderSearch = 3;
// Looking down over an edge, a step forward shows as much as rising by the slope times the step.
constexpr float kSteepestLook = 2;

// Where a face crosses a section. X runs to the right, and Y from the eyes toward the target.
struct Cut {
  Vec2 a;
  Vec2 b;

  bool crosses_axis() const { return (a.x < 0) != (b.x < 0); }
  float depth_on_axis() const { return a.y + (b.y - a.y) * (a.x / (a.x - b.x)); }

  float side_of(Vec2 point) const {
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  }

  bool passes(Vec2 point) const {
    const Vec2 along = b - a;
    const float share =
        glm::dot(point - a, along) / std::max(glm::dot(along, along), kSeam * kSeam / 4);
    const Vec2 gap = point - a - along * std::clamp(share, 0.0F, 1.0F);
    return glm::dot(gap, gap) <= kSeam * kSeam;
  }

  bool touches(const Cut& other) const {
    const Vec2 gap = glm::max(glm::min(a, b) - glm::max(other.a, other.b),
                              glm::min(other.a, other.b) - glm::max(a, b));
    if (gap.x > kSeam || gap.y > kSeam) return false;
    return passes(other.a) || passes(other.b) || other.passes(a) || other.passes(b) ||
           (side_of(other.a) * side_of(other.b) < 0 && other.side_of(a) * other.side_of(b) < 0);
  }
};

// The plane that holds one line of sight and is level from side to side.
class Section {
 public:
  Section(const LevelGeometry& level, const Peek& peek, Vec3 from, Vec3 to)
      : level_(level), peek_(peek), from_(from), length_(glm::distance(from, to)) {
    ahead_ = (to - from) / length_;
    const float level_length = glm::length(Vec2(ahead_));
    right_ = level_length > 0 ? Vec3{-ahead_.y, ahead_.x, 0} / level_length : Vec3{0, 1, 0};
    normal_ = glm::cross(ahead_, right_);
  }

  // `wall` is the share of the way at which to look first, and becomes that at which one was found.
  bool is_walled_off(std::optional<float>& wall) {
    if (!(length_ > kSeam)) return false;
    const float width = std::max({peek_.leeway.left, peek_.leeway.right, peek_.radius}) + kSeam;
    if (wall && has_wall_near(*wall * length_, width)) return true;
    float start = 0;
    for (int tried = 0; tried < kMostWallsTried && start < length_; ++tried) {
      const auto hit = level_.cast_ray(from_ + ahead_ * start, ahead_, length_ - start);
      if (!hit || (hit->body && hit->body == peek_.actor)) return false;
      const float depth = start + hit->distance;
      wall = depth / length_;
      if (has_wall_near(depth, width) || has_wall_near(depth, width * kWiderSearch)) return true;
      start = depth + width;
    }
    return false;
  }

 private:
  bool has_wall_near(float depth, float span) {
    const Vec3 middle = from_ + ahead_ * depth;
    const float width = std::max({peek_.leeway.left, peek_.leeway.right, peek_.radius});
    const Vec3 half = glm::abs(ahead_) * span + glm::abs(right_) * width + kSeam;
    const Bounds region{middle - half, middle + half};
    cuts_.clear();
    level_.surfaces().for_each_within(region, [this](const auto& solid) { this->cut(solid); });
    for (const Obstacle& body : level_.bodies()) {
      if (body.actor != peek_.actor && region.overlaps(bounds_of(body.hull))) cut(body);
    }
    return cuts_.size() < kMostCuts ? has_unbroken_wall()
                                    : peek_.trusts_rays && edges_are_blocked();
  }

  Vec3 in_section(Vec3 point) const {
    const Vec3 offset = point - from_;
    return {glm::dot(offset, right_), glm::dot(offset, ahead_), glm::dot(offset, normal_)};
  }

  void cut(const Triangle& triangle) {
    cut_face(std::array{in_section(triangle.a), in_section(triangle.b), in_section(triangle.c)});
  }

  void cut(const Bounds& box) {
    cut(Obstacle{{(box.min + box.max) / 2.0F, (box.max - box.min) / 2.0F}});
  }

  // A capsule is taken for the box within it.
  void cut(const Obstacle& body) {
    constexpr float kSquareInCircle = 0.57F;
    const Hull& hull = body.hull;
    const Vec3 half = hull.core + hull.radius * kSquareInCircle;
    std::array<Vec3, 8> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Vec3 signs{(i & 1U) != 0 ? 1 : -1, (i & 2U) != 0 ? 1 : -1, (i & 4U) != 0 ? 1 : -1};
      corners[i] = in_section(hull.center + Vec3{hull.turn_out(half * signs)});
    }
    constexpr std::array<std::array<std::size_t, 4>, 6> kFaces{
        {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}}};
    for (const auto& [a, b, c, d] : kFaces) {
      cut_face(std::array{corners[a], corners[b], corners[c], corners[d]}, body.is_permeable);
    }
  }

  template <std::size_t Corners>
  void cut_face(const std::array<Vec3, Corners>& corners, bool is_permeable = false) {
    std::array<Vec2, Corners> ends;
    std::size_t count = 0;
    for (std::size_t i = 0; i < Corners; ++i) {
      const Vec3& a = corners[i];
      const Vec3& b = corners[(i + 1) % Corners];
      if ((a.z < 0) != (b.z < 0)) ends[count++] = Vec2(a + (b - a) * (a.z / (a.z - b.z)));
    }
    if (count < 2) return;
    Cut piece{ends[0], ends[1]};
    if (is_permeable && !keep_beyond_reach(piece)) return;
    // What passes behind either of them does not stand between them.
    const float depth = piece.crosses_axis() ? piece.depth_on_axis() : piece.a.y;
    const bool is_on_axis =
        piece.crosses_axis() || std::max(std::abs(piece.a.x), std::abs(piece.b.x)) < kSeam;
    const bool is_behind = is_on_axis && (depth < 0 || depth > length_);
    if (!is_behind && cuts_.size() < kMostCuts) cuts_.push_back(piece);
  }

  // Of smoke, only the part counts that neither can walk past.
  bool keep_beyond_reach(Cut& piece) const {
    const float nearest = peek_.leeway.ahead;
    const float furthest = length_ - peek_.radius;
    if (piece.a.y > piece.b.y) std::swap(piece.a, piece.b);
    if (piece.b.y < nearest || piece.a.y > furthest || nearest > furthest) return false;
    const Cut whole = piece;
    const auto at = [&](float depth) {
      return whole.a + (whole.b - whole.a) * ((depth - whole.a.y) / (whole.b.y - whole.a.y));
    };
    if (whole.a.y < nearest) piece.a = at(nearest);
    if (whole.b.y > furthest) piece.b = at(furthest);
    return true;
  }

  // Grows a wall from each piece that crosses the line of sight. Those taken in move to the front.
  bool has_unbroken_wall() {
    for (auto taken = cuts_.begin();;) {
      const auto seed = std::find_if(taken, cuts_.end(), std::mem_fn(&Cut::crosses_axis));
      if (seed == cuts_.end()) return false;
      std::array<bool, 2> reaches_side{};
      std::iter_swap(taken, seed);
      for (auto piece = taken++; piece != taken; ++piece) {
        for (const Vec2 end : {piece->a, piece->b}) {
          if (peek_.is_out_of_reach(end, length_)) reaches_side[end.x < 0 ? 0 : 1] = true;
        }
        if (reaches_side[0] && reaches_side[1]) return true;
        taken = std::partition(taken, cuts_.end(),
                               [&](const Cut& each) { return piece->touches(each); });
      }
    }
  }

  bool edges_are_blocked() const {
    const Vec3 to = from_ + ahead_ * length_;
    const auto is_blocked = [&](float aside, float at_target) {
      return !level_.line_of_sight(from_ + right_ * aside, to + right_ * at_target, peek_.actor);
    };
    return is_blocked(0, 0) && is_blocked(-peek_.leeway.left, -peek_.radius) &&
           is_blocked(peek_.leeway.right, peek_.radius);
  }

  const LevelGeometry& level_;
  const Peek& peek_;
  Vec3 from_;
  float length_;
  Vec3 ahead_{};
  Vec3 right_{};
  Vec3 normal_{};
  List<Cut, kMostCuts> cuts_;
};

}  // namespace

bool stays_hidden(const LevelGeometry& level, const Peek& peek) {
  const Vec3 line = peek.center + Vec3{0, 0, peek.eye_height} - peek.eyes;
  const float slope =
      std::min(std::abs(line.z) / std::max(glm::length(Vec2(line)), 1.0F), kSteepestLook);
  const float rise = peek.leeway.up + slope * (line.z < 0 ? peek.leeway.ahead : peek.leeway.back);

  std::optional<float> wall;
  const auto is_walled_off = [&](float eyes_raised, float height) {
    return Section(level, peek, peek.eyes + Vec3{0, 0, eyes_raised},
                   peek.center + Vec3{0, 0, height})
        .is_walled_off(wall);
  };
  const float knees = peek.knee_height();
  return is_walled_off(rise, peek.half_height) && is_walled_off(0, 0) &&
         (peek.eye_height == 0 || (is_walled_off(0, peek.eye_height) && is_walled_off(0, knees))) &&
         (peek.leeway.down == 0 ||
          (is_walled_off(-peek.leeway.down, knees) && is_walled_off(-peek.leeway.down / 2, 0)));
}

}  // namespace gasworks::sim
