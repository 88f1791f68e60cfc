// The functions that every pack's formulas can call.
#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/core/math.h"
#include "sim/formulas/evaluate.h"
#include "sim/registry.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

using Arguments = std::span<const double>;

double as_truth(bool holds) { return holds ? 1 : 0; }

// NaN wins, so that a broken magnitude is reported and not hidden (rule A7).
double least(double a, double b) { return std::isnan(a) || a < b ? a : b; }
double greatest(double a, double b) { return std::isnan(a) || a > b ? a : b; }

template <double (*Pick)(double, double)>
double pick_among(Arguments arguments, FormulaContext& /*context*/) {
  double picked = arguments[0];
  for (const double value : arguments.subspan(1)) picked = Pick(picked, value);
  return picked;
}

void add_self_contained(Registry& registry, FormulaFunction function) {
  function.self_contained = true;
  registry.add_function(std::move(function));
}

void register_arithmetic(Registry& registry) {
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

// A spec remembers who made it even when they have gone.
EffectContext origin_of(const FormulaContext& context) {
  if (context.spec != nullptr) return context.spec->context;
  if (context.source == nullptr) return {};
  return {context.source->id, context.source->team};
}

double is_self(Arguments /*arguments*/, FormulaContext& context) {
  return as_truth(context.target != nullptr && context.target->id == origin_of(context).source);
}

double same_team(Arguments arguments, FormulaContext& context) {
  const Team team = origin_of(context).source_team;
  return as_truth(is_true(is_self(arguments, context)) ||
                  (team != 0 && context.target != nullptr && context.target->team == team));
}

void register_actor_functions(Registry& registry) {
  add_self_contained(registry,
                     {.name = "level",
                      .description = "The level of the effect or ability.",
                      .call = [](Arguments, FormulaContext& context) { return context.level; },
                      .bare = true});
  add_self_contained(registry, {.name = "stacks",
                                .description = "The effect's stacks.",
                                .call = [](Arguments, FormulaContext& context) -> double {
                                  return context.stacks;
                                },
                                .bare = true,
                                .captured_as = Capture::Aspect::kOwnStacks});
  add_self_contained(registry, {"is_self", "Whether the source is the target.", {}, is_self});
  add_self_contained(
      registry, {"same_team", "Whether the target is the source or on its team.", {}, same_team});
  registry.add_function({.name = "stack_count",
                         .description = "An effect's stacks on the source or the target.",
                         .arguments = {ArgumentKind::kSide, ArgumentKind::kEffect},
                         .captured_as = Capture::Aspect::kStackCount});
  registry.add_function({.name = "ability_level",
                         .description = "The level at which the source has an ability, or 0.",
                         .arguments = {ArgumentKind::kAbility},
                         .captured_as = Capture::Aspect::kAbilityLevel});
  registry.add_function({.name = "item_count",
                         .description = "How many of the source's slots hold an item.",
                         .arguments = {ArgumentKind::kItem},
                         .captured_as = Capture::Aspect::kItemCount});
}

double seconds_held(Arguments /*arguments*/, FormulaContext& context) {
  if (context.source == nullptr) return 0;
  const AbilitySpec* spec = find_ability(*context.source, context.ability);
  if (spec == nullptr) return 0;
  return to_seconds((spec->input_down ? context.sim.now() : spec->released_at) - spec->pressed_at);
}

double event_magnitude(Arguments /*arguments*/, FormulaContext& context) {
  return context.event != nullptr ? context.event->magnitude : 0;
}

double event_is(Arguments arguments, FormulaContext& context) {
  return as_truth(
      context.event != nullptr &&
      tag_matches(context.sim.pack().tags, context.event->tag, id_argument<TagId>(arguments[0])));
}

template <NameId EventPayload::*Object>
double event_object_is(Arguments arguments, FormulaContext& context) {
  return as_truth(context.event != nullptr &&
                  context.event->*Object == id_argument<NameId>(arguments[0]));
}

void register_ability_functions(Registry& registry) {
  constexpr FunctionScope kScope = FunctionScope::kAbilities;
  registry.add_function({.name = "held",
                         .description = "Seconds that the input has been, or last was, down.",
                         .call = seconds_held,
                         .scope = kScope,
                         .bare = true,
                         .follows_clock = true});
  registry.add_function({.name = "event.magnitude",
                         .description = "The event's magnitude.",
                         .call = event_magnitude,
                         .scope = kScope,
                         .bare = true});
  registry.add_function({"event_is",
                         "Whether the event's tag is this tag or a child of it.",
                         {ArgumentKind::kTag},
                         event_is,
                         kScope});
  registry.add_function({"event_object",
                         "Whether the event's first object has this name.",
                         {ArgumentKind::kName},
                         event_object_is<&EventPayload::object>,
                         kScope});
  registry.add_function({"event_object2",
                         "Whether the event's second object has this name.",
                         {ArgumentKind::kName},
                         event_object_is<&EventPayload::object2>,
                         kScope});
}

}  // namespace

void register_formula_functions(Registry& registry) {
  register_arithmetic(registry);
  register_actor_functions(registry);
  register_ability_functions(registry);
}

}  // namespace gasworks::sim
