// Functions of an effect or ability, its source and its target.

#include "sim/builtins/common/functions.h"
#include "sim/builtins/common/whereabouts.h"
#include "sim/pack/precision.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

// A spec remembers who made it even when they have gone.
EffectContext origin_of(const FormulaContext& context) {
  if (context.spec != nullptr) return context.spec->context;
  if (context.cause != nullptr) return context.cause->context;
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

double team_of(Arguments arguments, FormulaContext& context) {
  if (const Actor* actor = actor_in(arguments[0], context)) return actor->team;
  return arguments[0] == 0 ? origin_of(context).source_team : 0;
}

double distance_between(Arguments arguments, FormulaContext& context) {
  const Actor* one = actor_in(arguments[0], context);
  const Actor* other = actor_in(arguments[1], context);
  return one != nullptr && other != nullptr
             ? glm::distance(one->body.position, other->body.position)
             : 0;
}

// A place that the level lacks is out of any reach.
double distance_to(Arguments arguments, FormulaContext& context) {
  const Actor* actor = actor_in(arguments[0], context);
  const auto name = id_argument<NameId>(arguments[1]);
  const std::optional<Vec3> place =
      actor != nullptr ? place_named(context.sim, *actor, name) : std::nullopt;
  return place ? glm::distance(feet_of(context.sim.pack(), *actor), *place) : kLargestCount;
}

double is_same(Arguments arguments, FormulaContext& context) {
  const Actor* one = actor_in(arguments[0], context);
  return as_truth(one != nullptr && one == actor_in(arguments[1], context));
}

double stacks_from(Arguments arguments, FormulaContext& context) {
  const Actor* giver = actor_in(arguments[0], context);
  const Actor* holder = actor_in(arguments[1], context);
  const ActorId source = arguments[0] == 0  ? origin_of(context).source
                         : giver != nullptr ? giver->id
                                            : ActorId{};
  if (holder == nullptr || !source) return 0;
  double stacks = 0;
  for (const ActiveEffect& active : holder->asc.effects) {
    if (active.spec.effect == id_argument<EffectId>(arguments[2]) &&
        active.spec.context.source == source)
      stacks += active.stacks;
  }
  return stacks;
}

double effect_has_tag(Arguments arguments, FormulaContext& context) {
  const Pack& pack = context.sim.pack();
  const EffectSpec* spec = context.spec != nullptr ? context.spec : context.cause;
  EffectId effect = spec != nullptr ? spec->effect : EffectId{};
  AbilityId ability = spec != nullptr ? spec->context.ability : AbilityId{};
  if (spec == nullptr && context.event != nullptr) {
    effect = context.event->effect;
    ability = context.event->context.ability;
  }
  const auto tag = id_argument<TagId>(arguments[0]);
  return as_truth((effect && any_tag_matches(pack.tags, pack[effect].tags, tag)) ||
                  (ability && any_tag_matches(pack.tags, pack[ability].tags, tag)));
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
  constexpr ArgumentKind kActor = ArgumentKind::kSide;
  registry.add_function({"team", "An actor's team, or 0.", {kActor}, team_of});
  registry.add_function(
      {"is_same", "Whether two names are of one actor.", {kActor, kActor}, is_same});
  registry.add_function({.name = "distance",
                         .description = "Centimetres between the centres of two actors.",
                         .arguments = {kActor, kActor},
                         .call = distance_between,
                         .follows_clock = true});
  registry.add_function({.name = "distance_to",
                         .description = "Centimetres from an actor's feet to a place.",
                         .arguments = {kActor, ArgumentKind::kName},
                         .call = distance_to,
                         .follows_clock = true});
  registry.add_function(
      {.name = "stacks_from",
       .description = "The stacks of an effect that the first actor has put on the second.",
       .arguments = {kActor, kActor, ArgumentKind::kEffect},
       .call = stacks_from,
       .follows_clock = true});
  add_self_contained(registry,
                     {"effect_has_tag",
                      "Whether the effect, or the ability behind it, has a tag among its tags.",
                      {ArgumentKind::kTag},
                      effect_has_tag});
  registry.add_function({.name = "stack_count",
                         .description = "An effect's stacks on an actor.",
                         .arguments = {ArgumentKind::kSide, ArgumentKind::kEffect},
                         .captured_as = Capture::Aspect::kStackCount});
  registry.add_function({.name = "ability_level",
                         .description = "The level at which the source has an ability, or 0.",
                         .arguments = {ArgumentKind::kAbility},
                         .captured_as = Capture::Aspect::kAbilityLevel});
  registry.add_function({.name = "item_count",
                         .description = "How many of an item the source has.",
                         .arguments = {ArgumentKind::kItem},
                         .captured_as = Capture::Aspect::kItemCount});
}

}  // namespace gasworks::sim
