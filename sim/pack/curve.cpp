#include "sim/pack/curve.h"

#include <algorithm>
#include <cmath>

namespace gasworks::sim {
namespace {

double along_line(const CurveKey& from, const CurveKey& to, double x) {
  return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

double along_hermite(const CurveKey& from, const CurveKey& to, double x) {
  const double width = to.x - from.x;
  const double t = (x - from.x) / width;
  const double rest = 1 - t;
  return rest * rest * ((1 + 2 * t) * from.y + t * width * from.leave_tangent) +
         t * t * ((3 - 2 * t) * to.y - rest * width * to.arrive_tangent);
}

}  // namespace

double Curve::at(double x) const {
  if (keys.empty()) return 0;
  if (std::isnan(x)) return x;
  const bool has_slope = keys.size() > 1;
  const auto next = std::upper_bound(
      keys.begin(), keys.end(), x, [](double value, const CurveKey& key) { return value < key.x; });
  if (next == keys.begin()) {
    return has_slope && before == Extrapolation::kLinear ? along_line(next[0], next[1], x)
                                                         : next->y;
  }
  const CurveKey& key = next[-1];
  if (next == keys.end()) {
    return has_slope && after == Extrapolation::kLinear ? along_line(key, next[-2], x) : key.y;
  }
  if (key.interpolation == Interpolation::kConstant) return key.y;
  return key.interpolation == Interpolation::kCubic ? along_hermite(key, *next, x)
                                                    : along_line(key, *next, x);
}

}  // namespace gasworks::sim
