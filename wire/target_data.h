// Target data to and from the protocol (rule D1).
#pragma once

#include "sim/state/target_data.h"
#include "wire/checker.h"

namespace gasworks::sim {
class Game;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::msg {
class TargetData;
}

namespace gasworks::wire {

inline constexpr std::size_t kMaxStructFields = 64;

void encode_target_data(const sim::TargetData& data, const sim::Pack& pack,
                        msg::TargetData& message);

// An entity that does not exist is no problem here: it may have just gone, and is for the
// simulation to refuse.
sim::TargetData decode_target_data(const msg::TargetData& message, const sim::Game& game,
                                   Checker& check);

}  // namespace gasworks::wire
