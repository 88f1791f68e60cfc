// A kinematic capsule on a level (rules W2 and W4), as pure functions from a body to a body.
#pragma once

#include "sim/core/vector.h"
#include "sim/geometry/capsule.h"

namespace gasworks::sim {

class LevelGeometry;

// In cm/s. Unreal's default, and the limit on any other speed.
inline constexpr float kTerminalFallSpeed = 4'000;
inline constexpr float kMaxSpeed = 1'000'000;

// Centimetres and seconds.
struct MovementSettings {
  Capsule capsule;
  // Above the capsule's centre.
  float eye_height = 64;
  float speed = 600;
  float gravity = 980;
  float acceleration = 2048;
  float braking = 2048;
  float jump_speed = 420;
  float step_height = 45;
  float walkable_slope_degrees = 45;
  // The share of `acceleration` that steers a pawn in the air.
  float air_control = 0.35F;
};

struct Body {
  // The capsule's centre.
  Vec3 position{};
  // Walking keeps it horizontal, even on a slope. To jump or be knocked back, set it: any upward
  // part leaves the ground, and speed beyond the pawn's own is braked away once it is grounded.
  Vec3 velocity{};
  bool grounded = false;

  friend bool operator==(const Body&, const Body&) = default;
};

// Walks or falls for `dt` seconds. `move` is in world space and is clamped to unit length; `speed`
// is the pawn's top speed now, and stands in for settings.speed.
[[nodiscard]] Body step_body(const LevelGeometry& level, const MovementSettings& settings,
                             const Body& body, Vec2 move, float speed, float dt);

// Root motion: moves by `displacement` in place of a step. On the ground its horizontal part is
// walked, over slopes and steps; an upward part leaves the ground. Gravity does not act, and the
// velocity is kept.
[[nodiscard]] Body displace_body(const LevelGeometry& level, const MovementSettings& settings,
                                 const Body& body, Vec3 displacement);

// Moves along `offset` in a straight line, and stops where the capsule first meets the level. The
// velocity is kept.
[[nodiscard]] Body blink_body(const LevelGeometry& level, const MovementSettings& settings,
                              const Body& body, Vec3 offset);

// For one that stands still while others' bodies come and go: it is eased out of any that it is in,
// and falls if the one that it stood on has gone.
[[nodiscard]] Body steady_body(const LevelGeometry& level, const MovementSettings& settings,
                               const Body& body);

// A body at rest, at `position` or as near to it as the capsule fits: a spawn or a teleport.
[[nodiscard]] Body place_body(const LevelGeometry& level, const MovementSettings& settings,
                              Vec3 position);

}  // namespace gasworks::sim
