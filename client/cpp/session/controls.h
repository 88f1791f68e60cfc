// What the player has asked for and the client has yet to send.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "client/cpp/client.h"
#include "sim/rules/abilities/input.h"

namespace gasworks::client {

// Half of what a server takes in one frame by default. The rest is for target data.
inline constexpr std::size_t kCommandsPerFrame = 16;

struct Controls {
  sim::Vec2 move{};
  // Until it is set, the pawn looks the way that it spawned.
  std::optional<sim::Aim> aim;
  std::vector<sim::Command> commands;
  std::map<sim::AbilityId, TargetChoice> choices;

  // Moves the oldest frame's worth of commands to the end of `frame`.
  void take_commands(std::vector<sim::Command>& frame) {
    const auto end =
        commands.begin() + std::min<std::ptrdiff_t>(std::ssize(commands), kCommandsPerFrame);
    frame.insert(frame.end(), commands.begin(), end);
    commands.erase(commands.begin(), end);
  }
};

}  // namespace gasworks::client
