// A pawn's size as it stands or crouches (rule W6).
#pragma once

#include "sim/pack/pack.h"
#include "sim/state/actor.h"

namespace gasworks::sim {

inline const MovementSettings& movement_of(const Pawn& pawn, bool crouched) {
  return crouched ? pawn.crouch.movement : pawn.movement;
}

inline const MovementSettings& movement_of(const Pack& pack, const Actor& actor) {
  return movement_of(pack[actor.pawn], actor.world.crouched);
}

inline Vec3 eyes_of(const Pack& pack, const Actor& actor) {
  return actor.body.position + Vec3{0, 0, movement_of(pack, actor).eye_height};
}

inline Vec3 feet_of(const Pack& pack, const Actor& actor) {
  return actor.body.position - Vec3{0, 0, movement_of(pack, actor).capsule.half_height};
}

// Sockets and hit zones are given for a pawn that stands, and shrink with it.
inline float share_of_height(const Pawn& pawn, Capsule capsule) {
  return capsule.half_height / pawn.movement.capsule.half_height;
}

}  // namespace gasworks::sim
