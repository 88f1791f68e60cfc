// A gameplay event (rule B9).
#pragma once

#include "sim/state/effect_spec.h"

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

}  // namespace gasworks::sim
