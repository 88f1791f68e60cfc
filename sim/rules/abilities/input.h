// What a player does, and handling it (rules B11, P3 and P4).
#pragma once

#include <cstdint>
#include <span>

#include "sim/state/target_data.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

struct Command {
  enum class Kind : std::uint8_t {
    kPress,
    kRelease,
    kActivate,
    kCancelAbility,
    kConfirmTargeting,
    kCancelTargeting,
    kTargetData,
  };

  Kind kind = Kind::kPress;
  // For kPress and kRelease.
  TagId input;
  // For kActivate, kCancelAbility and kTargetData. With no key, the first derives one, the second
  // means every activation of the ability, and the third its newest.
  AbilityId ability;
  PredictionKey key = 0;
  // For kTargetData, and for kActivate unless its kind is kNone.
  TargetData data;
};

// Its ids must be the pack's and its numbers finite; wire/ sees to that.
struct InputFrame {
  ActorId actor;
  // The tick that it was meant for. It is late if that has passed.
  Tick tick = 0;
  // In world space, at most of unit length. Move and aim stand until another frame changes them.
  Vec2 move{};
  Aim aim;
  Time view_time{};
  std::span<const Command> commands;
};

constexpr PredictionKey derive_key(Tick tick, AbilityId ability, std::uint8_t ordinal) {
  return PredictionKey{tick} << 24U | PredictionKey{ability.value} << 8U | ordinal;
}

// Acts at once, with the actor's present aim.
void handle_command(Simulation& sim, Actor& actor, const Command& command, Tick tick,
                    Time view_time);

// False, dropping the data, if no activation that it could be for is running (rule D2).
bool deliver_target_data(Simulation& sim, Actor& actor, const Command& command, Aim aim,
                         Time view_time);

// Held and buffered inputs try again, once a tick and whenever a cooldown ends.
void retry_inputs(Simulation& sim, Actor& actor);
void retry_input(Simulation& sim, Actor& actor, AbilityId ability);

// For a player whose connection has gone.
void release_all_inputs(Simulation& sim, Actor& actor);

}  // namespace gasworks::sim
