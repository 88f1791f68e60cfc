// Gameplay events (rule B9).
#pragma once

#include "sim/effects/effect_spec.h"

namespace gasworks::sim {

// The instigator's and target's tags are read as the event is sent, so they are not kept here.
struct EventPayload {
  TagId tag;
  ActorId instigator;
  ActorId target;
  // With no engine there are no objects, only their names.
  NameId object;
  NameId object2;
  double magnitude = 0;
  // The effect that caused it, if one did.
  EffectId effect;
  EffectContext context;
};

// An event that an effect caused, with its source as the instigator. `cause` may be null.
EventPayload event_from(const EffectSpec* cause, TagId tag, ActorId target);

// `data` becomes the latest target data of the abilities that the event activates or reaches. Both
// must outlive any reaction.
void send_event(Simulation& sim, Actor& recipient, const EventPayload& event,
                const TargetData* data = nullptr);

}  // namespace gasworks::sim
