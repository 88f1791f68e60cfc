// Recast has Y up, and tolerances that suit metres.
#pragma once

#include "sim/core/vector.h"

namespace gasworks::nav {

inline constexpr float kCmPerUnit = 100;

inline sim::Vec3 to_recast(sim::Vec3 point) {
  return sim::Vec3{point.x, point.z, point.y} / kCmPerUnit;
}
inline sim::Vec3 from_recast(sim::Vec3 point) {
  return sim::Vec3{point.x, point.z, point.y} * kCmPerUnit;
}

}  // namespace gasworks::nav
