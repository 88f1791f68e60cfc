// Sending gameplay events (rule B9).
#pragma once

#include "sim/state/event_payload.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// An event that an effect caused, with its source as the instigator. `cause` may be null.
EventPayload event_from(const EffectSpec* cause, TagId tag, ActorId target);

// `data` becomes the latest target data of the abilities that the event activates or reaches. Both
// must outlive any reaction.
void send_event(Simulation& sim, Actor& recipient, const EventPayload& event,
                const TargetData* data = nullptr);

}  // namespace gasworks::sim
