// An order of preference among the actors around a point, for queries that want only the first few.
#pragma once

#include <bit>
#include <cstdint>
#include <glm/common.hpp>
#include <limits>
#include <optional>

#include "sim/core/aim.h"

namespace gasworks::sim {

// The least comes first: by angle from the aim if that counts, then by distance, then by slot.
class Rank {
 public:
  constexpr Rank() = default;
  // `off_aim` is minus the cosine of the angle.
  constexpr Rank(float off_aim, float distance, std::uint16_t slot)
      : off_aim_(off_aim),
        distance_and_slot_(std::uint64_t{std::bit_cast<std::uint32_t>(distance)} << 32U | slot) {}

  float distance() const {
    return std::bit_cast<float>(static_cast<std::uint32_t>(distance_and_slot_ >> 32U));
  }
  std::uint16_t slot() const { return static_cast<std::uint16_t>(distance_and_slot_); }

  friend bool operator==(const Rank&, const Rank&) = default;
  friend bool operator<(const Rank& a, const Rank& b) {
    return a.off_aim_ != b.off_aim_ ? a.off_aim_ < b.off_aim_
                                    : a.distance_and_slot_ < b.distance_and_slot_;
  }

 private:
  float off_aim_ = 0;
  // Floats that are not negative are in the order of their bits, so one comparison does for both.
  std::uint64_t distance_and_slot_ = 0;
};

inline constexpr Rank kBeatenByAll{std::numeric_limits<float>::infinity(), 0, 0};

class Ranking {
 public:
  // Each is of those whose capsules come within `reach` of the origin.
  static Ranking nearest_first(Vec3 origin, float reach) { return {origin, reach, std::nullopt}; }
  static Ranking closest_to_aim_first(Vec3 origin, float reach, Aim aim);

  Vec3 origin() const { return origin_; }
  float reach() const { return reach_; }

  Rank of(Vec3 center, std::uint16_t slot) const {
    const float distance = glm::distance(origin_, center);
    return {aim_ ? off_aim(*aim_, center, distance) : 0, distance, slot};
  }
  // No actor in the box, with this slot or a higher one, and no further than `furthest`, beats it.
  Rank best_within(Vec3 low, Vec3 high, std::uint16_t slot, float furthest) const {
    const float distance = glm::distance(origin_, glm::clamp(origin_, low, high));
    return {aim_ ? least_off_aim(*aim_, low, high, distance, furthest) : 0, distance, slot};
  }

 private:
  struct Axes {
    Vec3 ahead;
    Vec3 right;
    Vec3 up;
  };

  Ranking(Vec3 origin, float reach, std::optional<Axes> aim)
      : origin_(origin), reach_(reach), aim_(aim) {}

  float off_aim(const Axes& aim, Vec3 center, float distance) const;
  float least_off_aim(const Axes& aim, Vec3 low, Vec3 high, float distance, float furthest) const;

  Vec3 origin_;
  float reach_;
  std::optional<Axes> aim_;
};

}  // namespace gasworks::sim
