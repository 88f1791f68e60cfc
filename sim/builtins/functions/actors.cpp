// Functions of an effect or ability, its source and its target.

#include "sim/builtins/common/functions.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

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

}  // namespace

void register_actors_functions(Registry& registry) {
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

}  // namespace gasworks::sim
