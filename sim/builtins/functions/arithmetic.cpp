// Functions of numbers alone.
#include <cmath>

#include "sim/builtins/common/functions.h"
#include "sim/core/math.h"

namespace gasworks::sim {
namespace {

// NaN wins, so that a broken magnitude is reported and not hidden (rule A7).
double least(double a, double b) { return std::isnan(a) || a < b ? a : b; }
double greatest(double a, double b) { return std::isnan(a) || a > b ? a : b; }

template <double (*Pick)(double, double)>
double pick_among(Arguments arguments, FormulaContext& /*context*/) {
  double picked = arguments[0];
  for (const double value : arguments.subspan(1)) picked = Pick(picked, value);
  return picked;
}

}  // namespace

void register_arithmetic_functions(Registry& registry) {
  const auto numbers = [](std::size_t count) { return std::vector(count, ArgumentKind::kNumber); };
  add_self_contained(registry, {.name = "min",
                                .description = "The least of its arguments.",
                                .arguments = numbers(2),
                                .call = pick_among<least>,
                                .variadic = true});
  add_self_contained(registry, {.name = "max",
                                .description = "The greatest of its arguments.",
                                .arguments = numbers(2),
                                .call = pick_among<greatest>,
                                .variadic = true});
  add_self_contained(
      registry, {"clamp", "A value, kept between a lower and an upper bound.", numbers(3),
                 [](Arguments x, FormulaContext&) { return greatest(least(x[0], x[2]), x[1]); }});
  add_self_contained(registry, {"abs", "A value without its sign.", numbers(1),
                                [](Arguments x, FormulaContext&) { return std::abs(x[0]); }});
  add_self_contained(registry, {"floor", "A value, rounded down.", numbers(1),
                                [](Arguments x, FormulaContext&) { return std::floor(x[0]); }});
  add_self_contained(registry, {"ceil", "A value, rounded up.", numbers(1),
                                [](Arguments x, FormulaContext&) { return std::ceil(x[0]); }});
  add_self_contained(registry,
                     {"round", "The nearest whole number; halves go away from zero.", numbers(1),
                      [](Arguments x, FormulaContext&) { return std::round(x[0]); }});
  add_self_contained(registry, {"pow", "A base raised to an exponent.", numbers(2),
                                [](Arguments x, FormulaContext&) { return power(x[0], x[1]); }});
  add_self_contained(registry, {"sqrt", "The square root.", numbers(1),
                                [](Arguments x, FormulaContext&) { return std::sqrt(x[0]); }});
  add_self_contained(registry,
                     {"if", "The second argument if the first holds, else the third.", numbers(3),
                      [](Arguments x, FormulaContext&) { return is_true(x[0]) ? x[1] : x[2]; }});
  add_self_contained(registry,
                     {.name = "random",
                      .description = "At least 0 and less than 1.",
                      .call = [](Arguments, FormulaContext& context) { return roll(context); },
                      .rolls = true,
                      .captured_as = Capture::Aspect::kRoll});
}

}  // namespace gasworks::sim
