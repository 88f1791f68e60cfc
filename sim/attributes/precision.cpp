#include "sim/attributes/precision.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string_view>

#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

constexpr double kLargestCountOfFloat = 16'777'216;
// What sums of doubles leave over: ten times 0.1 is not quite 1.
constexpr double kResidue = 1e-9;
// Under a hundredth, so that the cents of a large sum are never taken for rounding.
constexpr double kWidestRounding = 0.005;

double whole_if_within(double number, double distance) {
  const double whole = std::round(number);
  return std::abs(number - whole) <= distance ? whole : number;
}

void report_inexact(Simulation& sim, const Actor& actor, AttributeId attribute,
                    std::string_view what) {
  sim.report(
      Fault{actor.id, Fault::Kind::kInexact, sim.pack()[attribute].name + ' ' + std::string(what)});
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

double limit_count(Simulation& sim, const Actor& actor, AttributeId attribute, double old_base,
                   double base) {
  if (std::abs(base) <= kLargestCount || !sim.pack()[attribute].linked.exact) return base;
  report_inexact(sim, actor, attribute, "cannot count past 9007199254740992 (2^53)");
  // A value that was stored larger is not cut.
  return std::clamp(base, std::min(old_base, -kLargestCount), std::max(old_base, kLargestCount));
}

bool can_count_price(Simulation& sim, const Actor& actor, AttributeId attribute, double balance,
                     double price) {
  if (!sim.pack()[attribute].linked.exact) return true;
  const double left = add_amounts(balance, -price);
  const double paid = balance - std::max(left, std::min(balance, -kLargestCount));
  const bool in_range = std::max(balance, -left) <= kLargestCount;
  if (in_range ? paid > 0 : balance > 0 && paid >= price * (1 - kResidue)) return true;
  report_inexact(sim, actor, attribute, "is too large for this cost to be counted exactly");
  return false;
}

}  // namespace gasworks::sim
