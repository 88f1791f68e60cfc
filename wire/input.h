// Input frames and their target data, to and from the protocol.
#pragma once

#include <optional>
#include <vector>

#include "sim/rules/abilities/input.h"
#include "wire/problem.h"

namespace gasworks::sim {
class Game;
struct Pack;
}  // namespace gasworks::sim

namespace gasworks::msg {
class InputFrame;
}

namespace gasworks::wire {

// What the server makes of a finite move or aim. Neither changes a value a second time, so a client
// that predicts with the result has the server's bits.
sim::Vec2 canonical_move(sim::Vec2 move);
sim::Aim canonical_aim(sim::Aim aim);

// Of a hit, only the actor and the point are sent.
void encode_frame(const sim::InputFrame& frame, const sim::Pack& pack, msg::InputFrame& message);

struct DecodedFrame {
  sim::Tick tick = 0;
  sim::Vec2 move{};
  std::optional<sim::Aim> aim;
  // Zero if the frame states none.
  sim::Time view_time{};
  std::vector<sim::Command> commands;
};

// After success, every id is the pack's and every number finite. `frame` keeps its memory.
[[nodiscard]] Problem decode_frame(const msg::InputFrame& message, const sim::Game& game,
                                   std::size_t max_commands, DecodedFrame& frame);

}  // namespace gasworks::wire
