#include "sim/rules/abilities/gameplay_event.h"

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

bool event_tags_allow(const Simulation& sim, const TagQuery& query, ActorId id, EffectId effect) {
  const Pack& pack = sim.pack();
  const Actor* actor = sim.find(id);
  return query.holds_for([&](TagId tag) {
    return (actor != nullptr && actor->asc.tags.has(tag)) ||
           (effect && any_tag_matches(pack.tags, pack[effect].tags, tag));
  });
}

bool is_triggered_by(const Simulation& sim, AbilityId ability, const EventPayload& event) {
  for (const AbilityTrigger& trigger : sim.pack()[ability].triggers) {
    if (trigger.kind == AbilityTrigger::Kind::kEvent &&
        tag_matches(sim.pack().tags, event.tag, trigger.tag) &&
        event_tags_allow(sim, trigger.source_tags, event.instigator, event.effect) &&
        event_tags_allow(sim, trigger.target_tags, event.target, {})) {
      return true;
    }
  }
  return false;
}

}  // namespace

EventPayload event_from(const EffectSpec* cause, TagId tag, ActorId target) {
  EventPayload event{.tag = tag, .target = target};
  if (cause != nullptr) {
    event.instigator = cause->context.source;
    event.effect = cause->effect;
    event.context = cause->context;
  }
  return event;
}

void send_event(Simulation& sim, Actor& recipient, const EventPayload& event,
                const TargetData* data) {
  if (recipient.control == Control::kProxy || !event.tag) return;
  const Reaction reaction(sim, recipient.id, event.tag);
  if (!reaction.allowed()) return;
  sim.work.spend(price::kGlance * recipient.asc.abilities.size());
  const Exchange exchange(sim, recipient.id, event.instigator);
  sim.trace(GameplayEventSent{recipient.id, event.tag, event.instigator, event.magnitude});

  // All are chosen first, so that each sees the tags as they were when the event was sent.
  List<AbilityId, 8> triggered;
  for (const AbilitySpec& spec : recipient.asc.abilities) {
    if (is_triggered_by(sim, spec.ability, event)) triggered.push_back(spec.ability);
  }
  for (const AbilityId ability : triggered) {
    try_activate(sim, recipient,
                 {.ability = ability,
                  .cause = ActivationCause::kTrigger,
                  .event = &event,
                  .event_data = data});
  }
  signal_tasks(sim, recipient, {SignalKind::kEvent, {}, &event, data});
}

}  // namespace gasworks::sim
