#include "sim/pack/precision.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace gasworks::sim {
namespace {

constexpr double kLargestCountOfFloat = 16'777'216;
// Under a hundredth, so that the cents of a large sum are never taken for rounding.
constexpr double kWidestRounding = 0.005;

double whole_if_within(double number, double distance) {
  const double whole = std::round(number);
  return std::abs(number - whole) <= distance ? whole : number;
}

}  // namespace

double add_amounts(double a, double b) {
  const double sum = a + b;
  if (std::abs(sum) != kLargestCount) return sum;
  const double lost = std::abs(a) > std::abs(b) ? b - (sum - a) : a - (sum - b);
  return lost * sum > 0 ? std::nextafter(sum, 2 * sum) : sum;
}

double round_coarsely(double number) {
  return std::abs(number) <= kLargestCountOfFloat ? static_cast<float>(number) : std::round(number);
}

double round_amount(double amount) {
  const double float_step = std::abs(amount) * std::numeric_limits<float>::epsilon();
  return whole_if_within(amount, std::clamp(float_step, kResidue, kWidestRounding));
}

double round_value(const Attribute& attribute, double value) {
  return attribute.linked.exact ? whole_if_within(value, kResidue) : round_coarsely(value);
}

double round_magnitude(const Attribute& attribute, double magnitude) {
  return attribute.linked.exact ? round_amount(magnitude) : round_coarsely(magnitude);
}

std::string value_text(double value) {
  std::array<char, 32> text{};
  const auto write = [&](std::chars_format format, int digits) -> std::string {
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value + 0.0, format, digits).ptr};
  };
  if (std::abs(value) < 1e18 && value == std::round(value))
    return write(std::chars_format::fixed, 0);
  const bool is_small_float = std::abs(value) < 1e5 && static_cast<float>(value) == value;
  return write(std::chars_format::general, is_small_float ? 7 : std::abs(value) < 1e13 ? 15 : 17);
}

}  // namespace gasworks::sim
