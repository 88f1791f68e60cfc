// How finely attributes, and the amounts that reach them, count (rules A1 and A9).
#pragma once

#include <limits>
#include <string>

#include "sim/attributes/attribute.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// 2^53. Up to here a double holds every whole number.
inline constexpr double kLargestCount = 9'007'199'254'740'992;
// So that a float on the wire can stand for any value.
inline constexpr double kLargestValue = std::numeric_limits<float>::max();

// a + b, but never rounded from past kLargestCount back onto it.
double add_amounts(double a, double b);

// A float's digits, or the nearest whole number where a float's steps are wider than 1.
double round_coarsely(double number);
// All of its digits, unless it is a whole number but for rounding, as 1000 * 0.7F is.
double round_amount(double amount);

// As the attribute holds it.
double round_value(const Attribute& attribute, double value);
// As a modifier of the attribute holds it.
double round_magnitude(const Attribute& attribute, double magnitude);

// A whole number in full, and any other with the digits that it really has.
std::string value_text(double value);

// `base`, or where it stops, after a fault, if it is too large to count exactly.
double limit_count(Simulation& sim, const Actor& actor, AttributeId attribute, double old_base,
                   double base);
// False, after a fault, if rounding would let some or all of `price` go unpaid.
bool can_count_price(Simulation& sim, const Actor& actor, AttributeId attribute, double balance,
                     double price);

}  // namespace gasworks::sim
