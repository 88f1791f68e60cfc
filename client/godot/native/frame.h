// The one place where the two frames meet.
//
//             forward  right  up  lengths      yaw
//   Gasworks  +X       +Y     +Z  centimetres  degrees, to the right
//   Godot     -Z       +X     +Y  metres       radians, to the left
#pragma once

#include <gasworks.h>

#include <cmath>
#include <numbers>

#include "variant.h"

namespace gasworks::godot::frame {

inline constexpr float kCentimetresInMetre = 100;
inline constexpr double kDegreesInRadian = 180 / std::numbers::pi;

inline double length_from_server(double centimetres) { return centimetres / kCentimetresInMetre; }
inline double length_to_server(double metres) { return metres * kCentimetresInMetre; }

inline double yaw_from_server(double degrees) {
  return -std::remainder(degrees, 360) / kDegreesInRadian;
}
inline double yaw_to_server(double radians) { return -radians * kDegreesInRadian; }

inline double pitch_from_server(double degrees) { return degrees / kDegreesInRadian; }
inline double pitch_to_server(double radians) { return radians * kDegreesInRadian; }

inline Vector3 direction_to_server(Vector3 direction) {
  return {-direction.z, direction.x, direction.y};
}

inline Vector3 point_to_server(Vector3 point) {
  const auto [x, y, z] = direction_to_server(point);
  return {x * kCentimetresInMetre, y * kCentimetresInMetre, z * kCentimetresInMetre};
}

inline Vector3 point_from_server(Vector3 point) {
  return {point.y / kCentimetresInMetre, point.z / kCentimetresInMetre,
          -point.x / kCentimetresInMetre};
}

inline Vector3 point_of(gasworks_vector point) {
  return point_from_server({point.x, point.y, point.z});
}

// Godot gives a box its whole size.
inline Vector3 size_of(gasworks_vector half_extent) {
  const auto [x, y, z] = point_of(half_extent);
  return {2 * x, 2 * y, -2 * z};
}

}  // namespace gasworks::godot::frame
