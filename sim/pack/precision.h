// How finely attributes, and the amounts that reach them, count (rules A1 and A9).
#pragma once

#include <limits>
#include <string>

#include "sim/pack/attribute.h"

namespace gasworks::sim {

// 2^53. Up to here a double holds every whole number.
inline constexpr double kLargestCount = 9'007'199'254'740'992;
// So that a float on the wire can stand for any value.
inline constexpr double kLargestValue = std::numeric_limits<float>::max();

// What sums of doubles leave over: ten times 0.1 is not quite 1.
inline constexpr double kResidue = 1e-9;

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

}  // namespace gasworks::sim
