// The simulation's verdicts as the protocol numbers them.
#pragma once

#include "gasworks/v1/game.pb.h"
#include "sim/rules/abilities/activation.h"
#include "sim/state/target_data.h"

namespace gasworks::wire {

v1::ActivationResult encode_result(sim::ActivationResult result);
v1::TargetResult encode_result(sim::TargetDataResult result);

// A value from a newer server is read as a refusal: kLimitReached, or kMismatch.
sim::ActivationResult decode_result(v1::ActivationResult result);
sim::TargetDataResult decode_result(v1::TargetResult result);

}  // namespace gasworks::wire
