#include "sim/core/math.h"

#include <cmath>
#include <limits>
#include <numbers>

// fmod, frexp, ldexp and round are exact, so they too are the same everywhere.

namespace gasworks::sim {
namespace {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;
constexpr double kNotANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinite = std::numeric_limits<double>::infinity();

// cos(x) from the first order, sin(x) / x from the second. Good to the last bit within 45 degrees.
double alternating_series(double x, int first_order) {
  double sum = 1;
  for (int n = first_order + 16; n >= first_order; n -= 2) sum = 1 - sum * (x * x / (n * (n + 1)));
  return sum;
}

// Reducing in degrees keeps right angles exact.
double sine_after_quarter_turns(double degrees, int extra_turns) {
  if (!std::isfinite(degrees)) return kNotANumber;
  const double reduced = std::fmod(degrees, 360.0);
  const double turns = std::round(reduced / 90);
  const double x = (reduced - turns * 90) * kRadiansPerDegree;
  const int quadrant = (static_cast<int>(turns) + extra_turns + 4) % 4;
  const double value = quadrant % 2 == 0 ? x * alternating_series(x, 2) : alternating_series(x, 1);
  return quadrant < 2 ? value : 0 - value;
}

// x + s x^3 / 3 + x^5 / 5 + s x^7 / 7 ...: atanh for s = 1 and atan for s = -1, with |x| < 0.2.
double odd_series(double x, double s) {
  double sum = 0;
  for (int n = 25; n >= 1; n -= 2) sum = 1.0 / n + s * x * x * sum;
  return x * sum;
}

// For a slope from 0 to 1. Halving the angle twice brings it within the series' reach.
double slope_to_degrees(double slope) {
  if (slope == 1) return 45;
  for (int i = 0; i < 2; ++i) slope /= 1 + std::sqrt(1 + slope * slope);
  return 4 * odd_series(slope, -1) / kRadiansPerDegree;
}

double binary_logarithm(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  return exponent + 2 * odd_series((mantissa - 1) / (mantissa + 1), 1) / std::numbers::ln2;
}

double binary_exponential(double x) {
  if (x > 1100) return kInfinite;
  if (x < -1100) return 0;
  const double whole = std::round(x);
  const double rest = (x - whole) * std::numbers::ln2;
  double sum = 1;
  for (int n = 15; n >= 1; --n) sum = 1 + sum * rest / n;
  return std::ldexp(sum, static_cast<int>(whole));
}

double power_by_squaring(double base, int exponent) {
  double product = 1;
  for (int left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) product *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / product : product;
}

}  // namespace

double sin_degrees(double degrees) { return sine_after_quarter_turns(degrees, 0); }

double cos_degrees(double degrees) { return sine_after_quarter_turns(degrees, 1); }

double atan2_degrees(double y, double x) {
  const double rise = std::abs(y);
  const double run = std::abs(x);
  if (rise == 0 && run == 0) return 0;
  double angle = rise <= run ? slope_to_degrees(rise / run) : 90 - slope_to_degrees(run / rise);
  if (x < 0) angle = 180 - angle;
  return y < 0 && angle < 180 ? -angle : angle;
}

double power(double base, double exponent) {
  if (exponent == 0 || base == 1) return 1;
  if (std::isnan(base) || std::isnan(exponent)) return kNotANumber;
  const bool whole = std::round(exponent) == exponent;
  if (whole && std::abs(exponent) <= 1024) {
    return power_by_squaring(base, static_cast<int>(exponent));
  }
  if (base < 0) {
    if (!whole) return kNotANumber;
    const double size = power(-base, exponent);
    return std::abs(std::fmod(exponent, 2.0)) == 1 ? -size : size;
  }
  if (exponent == 0.5) return std::sqrt(base);
  if (base == 0 || base == kInfinite) return (base > 1) == (exponent > 0) ? kInfinite : 0;
  return binary_exponential(exponent * binary_logarithm(base));
}

}  // namespace gasworks::sim
