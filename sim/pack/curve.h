// Values by level, or by anything else (rule E17).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gasworks::sim {

// How a curve goes from one key to the next.
enum class Interpolation : std::uint8_t { kLinear, kConstant, kCubic };
// How it goes on past its first or last key.
enum class Extrapolation : std::uint8_t { kFlat, kLinear };

struct CurveKey {
  double x = 0;
  double y = 0;
  Interpolation interpolation = Interpolation::kLinear;
  // Slopes, for kCubic.
  double arrive_tangent = 0;
  double leave_tangent = 0;
};

struct Curve {
  std::string name;
  // In rising order of x.
  std::vector<CurveKey> keys;
  Extrapolation before = Extrapolation::kFlat;
  Extrapolation after = Extrapolation::kFlat;

  // Zero if it has no keys.
  double at(double x) const;
};

}  // namespace gasworks::sim
