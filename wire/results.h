// The simulation's verdicts as the protocol numbers them.
#pragma once

#include "sim/rules/abilities/activation.h"
#include "sim/state/target_data.h"
#include "wire/messages/game.h"

namespace gasworks::wire {

msg::ActivationResult encode_result(sim::ActivationResult result);
msg::TargetResult encode_result(sim::TargetDataResult result);

// A value from a newer server is read as a refusal: kLimitReached, or kMismatch.
sim::ActivationResult decode_result(msg::ActivationResult result);
sim::TargetDataResult decode_result(msg::TargetResult result);

}  // namespace gasworks::wire
