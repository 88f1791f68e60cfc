// Abilities as an actor holds them: granted, and running. A running ability is only this data.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/pack/signal.h"
#include "sim/state/active_effect.h"
#include "sim/state/container_spec.h"
#include "sim/state/event_payload.h"

namespace gasworks::sim {

// What gave an ability or an effect, so that exactly that can be taken back (rule B12). kMatch and
// kLife are what play grants for less than good (rule B16).
enum class GrantSource : std::uint8_t { kPawn, kItem, kEffect, kStored, kMatch, kLife, kWorn };

// One stack of an active effect that the pawn or the equipped item gave.
struct GivenEffect {
  GrantSource source = GrantSource::kPawn;
  Handle handle = Handle::kNone;
};

// An effect that an item gives from outside the hand. Its handle is none if it was refused.
struct CarriedEffect {
  std::uint32_t item_serial = 0;
  std::int32_t count = 1;
  EffectId effect;
  Handle handle = Handle::kNone;
};

// One source's gift of one ability.
struct AbilityGrant {
  AbilityId ability;
  std::int32_t level = 1;
  TagId input;
  GrantSource source = GrantSource::kStored;
  // For kEffect. None once the effect has gone and left the ability behind (rule E15).
  Handle effect = Handle::kNone;
  // It goes when the ability is no longer active.
  bool until_ended = false;
};

// One for each ability that has any grant.
struct AbilitySpec {
  AbilityId ability;
  // The highest among its grants.
  std::int32_t level = 1;
  bool input_down = false;
  Time pressed_at{};
  Time released_at{};
  // A refused press is tried again until then.
  Time buffered_until{-1};
  Time input_activated_at{-1};
  // When its cooldown last ended. A late command is never counted from before that (rule P4).
  Time ready_since{};
  // How many keys the tick has used (rule P3).
  Tick key_tick = 0;
  std::uint8_t key_ordinal = 0;
  // A passive that is to start as soon as nothing holds it back (rule B11).
  bool passive_pending = false;
};

struct KeptSpec {
  NameId name;
  ContainerSpec spec;
};

struct Activation {
  Handle handle = Handle::kNone;
  AbilityId ability;
  std::int32_t level = 1;
  PredictionKey key = 0;
  // Its target data comes from the client, not from the server (rule D3).
  bool client_aims = false;
  bool ending = false;
  // It has run a step that `acts`.
  bool has_acted = false;
  // From its first roll on, each side keeps its variables, targets and specs to itself (rule T4).
  bool has_rolled = false;
  // Its owner left the match and came back. Its targets were freed then.
  bool has_let_go = false;
  // Its step lists now on the call stack. It cannot run out of steps while there is one.
  std::uint16_t running_lists = 0;
  Time started{};
  // How late the command that started it came (rule P4).
  Duration lateness{};
  // The latest press that no task has heard, for a combo window that opens just after it.
  Time unheard_press{-1};
  // How many times it has run a targeting, which turns a fixed pattern.
  std::uint32_t targeting_count = 0;
  EventPayload trigger;
  // The latest.
  TargetData target_data;
  // Every actor that its target data has named or its containers have been applied to, in order.
  List<ActorId, 8> already_hit;
  List<NamedValue, 4> variables;
  List<KeptSpec, 1> kept_specs;
  AppliedEffects while_active;
};

// Forgets its `while_active` effects on other actors.
inline void keep_only_holds_on(Activation& activation, ActorId owner) {
  AppliedEffects& held = activation.while_active;
  held.erase(std::remove_if(held.begin(), held.end(),
                            [owner](const AppliedEffect& each) { return each.actor != owner; }),
             held.end());
}

// A step that has started and is waiting for something.
struct Task {
  Handle handle = Handle::kNone;
  Handle activation = Handle::kNone;
  StepId step;
  SignalMask listens = 0;
  // Rule D4.
  bool inhibits_activation = false;
  Time started{};
  // The event that the step's own list was reacting to, so that its pins see the same one.
  EventPayload event;
  // For the step to use as it likes.
  std::array<std::int64_t, 2> memory{};
};

}  // namespace gasworks::sim
