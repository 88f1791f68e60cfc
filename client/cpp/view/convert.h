// Between the simulation's values and the SDK's own.
#pragma once

#include "client/cpp/types.h"
#include "sim/core/aim.h"
#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::client {

inline Vector shown(sim::Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Aim shown(sim::Aim aim) { return {aim.yaw, aim.pitch}; }
inline float shown(Duration duration) { return static_cast<float>(sim::to_seconds(duration)); }
template <class Definition>
Id shown(sim::Id<Definition> id) {
  return id ? id.value : kNoId;
}

inline sim::Vec3 simulated(Vector vector) { return {vector.x, vector.y, vector.z}; }
inline sim::Aim simulated(Aim aim) { return {aim.yaw, aim.pitch}; }

}  // namespace gasworks::client
