// Carries a capsule through the level: sliding along walls, over steps and down to the ground.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "sim/geometry/level_geometry.h"
#include "sim/geometry/movement.h"
#include "sim/geometry/surfaces.h"

namespace gasworks::sim {

// The planes that one slide has run into.
class Obstacles {
 public:
  static constexpr std::size_t kCapacity = 5;

  // Motion is lifted over a ramp, keeping its heading and its pace across the ground.
  void add(const PreciseVec3& normal, bool ramp) { planes_[count_++] = {normal, ramp}; }
  bool empty() const { return count_ == 0; }
  bool full() const { return count_ == kCapacity; }

  // What is left of `motion` once it goes into none of them.
  PreciseVec3 deflect(const PreciseVec3& motion) const;

 private:
  struct Plane {
    PreciseVec3 normal;
    bool ramp;
  };

  bool allow(const PreciseVec3& motion) const;

  std::array<Plane, kCapacity> planes_;
  std::size_t count_ = 0;
};

enum class SlideMode {
  kFree,
  // Slopes too steep to walk are upright walls.
  kWalking,
  // Stops on ground.
  kLanding,
};

struct Slide {
  PreciseVec3 position{};
  Obstacles obstacles;
  // It met something that is not a walkable slope.
  bool blocked = false;
  // For kLanding: the share of the motion that was left when it found ground.
  std::optional<double> left_on_landing;
};

struct Footing {
  // The capsule's centre, once it stands there.
  PreciseVec3 position{};
  // Of the point that it stands on.
  double height = 0;
};

struct Walk {
  PreciseVec3 position{};
  bool grounded = true;
  bool blocked = false;
};

// Every position that it gives was reached by sweeps from the one that it was given (rule W4).
class Mover {
 public:
  // `motion` is about where the capsule will go, and only picks the surfaces to keep at hand.
  Mover(const LevelGeometry& level, const MovementSettings& settings, const PreciseVec3& position,
        const PreciseVec3& motion);

  // Undoes the little that rounding has sunk the capsule into the level.
  PreciseVec3 ease_out(const PreciseVec3& position) const;
  // Goes straight, as far as it can.
  PreciseVec3 advance(const PreciseVec3& position, const PreciseVec3& motion) const;
  Slide slide(const PreciseVec3& position, const PreciseVec3& motion, SlideMode mode) const;
  // Follows the ground by a level `motion`. Past a ledge it goes on level through the air.
  Walk walk(const PreciseVec3& position, const PreciseVec3& motion) const;
  // Where the capsule would stand if it were lowered by no more than `reach`.
  std::optional<Footing> find_ground(const PreciseVec3& position, double reach) const;

 private:
  std::optional<Contact> sweep(const PreciseVec3& position, const PreciseVec3& direction,
                               double range) const;
  bool is_ground(const Contact& contact) const;
  bool is_ledge(const PreciseVec3& position, const Contact& contact) const;
  Walk stride(const PreciseVec3& position, const PreciseVec3& motion) const;
  std::optional<Walk> step_up(const PreciseVec3& position, const PreciseVec3& motion) const;

  const MovementSettings& settings_;
  NearbySurfaces nearby_;
  // The least upward part of a walkable slope's normal.
  double walkable_;
};

// Whether the capsule stands on the level's endless floor with nothing else near its way, and so
// needs no Mover.
bool is_on_open_floor(const LevelGeometry& level, const MovementSettings& settings,
                      const PreciseVec3& position, const PreciseVec3& motion);

}  // namespace gasworks::sim
