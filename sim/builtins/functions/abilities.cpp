// Functions of an ability's input and event.

#include "sim/builtins/common/functions.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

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

}  // namespace

void register_abilities_functions(Registry& registry) {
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
                         .bare = true,
                         .needs = {supply::kEvent}});
  registry.add_function({.name = "event_is",
                         .description = "Whether the event's tag is this tag or a child of it.",
                         .arguments = {ArgumentKind::kTag},
                         .call = event_is,
                         .scope = kScope,
                         .needs = {supply::kEvent}});
  registry.add_function({.name = "event_object",
                         .description = "Whether the event's first object has this name.",
                         .arguments = {ArgumentKind::kName},
                         .call = event_object_is<&EventPayload::object>,
                         .scope = kScope,
                         .needs = {supply::kEvent}});
  registry.add_function({.name = "event_object2",
                         .description = "Whether the event's second object has this name.",
                         .arguments = {ArgumentKind::kName},
                         .call = event_object_is<&EventPayload::object2>,
                         .scope = kScope,
                         .needs = {supply::kEvent}});
}

}  // namespace gasworks::sim
