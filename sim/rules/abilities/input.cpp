#include "sim/rules/abilities/input.h"

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/targeting.h"

namespace gasworks::sim {
namespace {

using AbilityIds = List<AbilityId, 8>;

constexpr Time kNotBuffered{-1};

PredictionKey peek_key(const AbilitySpec& spec, Tick tick) {
  return derive_key(tick, spec.ability, spec.key_tick == tick ? spec.key_ordinal : 0);
}

PredictionKey take_key(AbilitySpec& spec, Tick tick) {
  const PredictionKey key = peek_key(spec, tick);
  spec.key_ordinal = spec.key_tick == tick ? spec.key_ordinal + 1 : 1;
  spec.key_tick = tick;
  return key;
}

Duration lateness_of(const Simulation& sim, Tick tick) {
  return tick < sim.state.tick ? sim.now() - time_of(tick, sim.options().tick_rate) : Duration{};
}

AbilityIds abilities_bound_to(const Actor& actor, TagId input) {
  AbilityIds bound;
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.input == input && !contains(bound, grant.ability)) bound.push_back(grant.ability);
  }
  return bound;
}

bool has_input_down(const Actor& actor, AbilityId ability) {
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == ability && contains(actor.asc.inputs_down, grant.input)) return true;
  }
  return false;
}

void buffer_press(const Simulation& sim, Actor& actor, AbilityId ability) {
  const Duration buffer = sim.pack()[ability].input_buffer;
  AbilitySpec* spec = find_ability(actor, ability);
  if (spec != nullptr && buffer > Duration::zero()) spec->buffered_until = sim.now() + buffer;
}

void activate_by_input(Simulation& sim, Actor& actor, AbilityId ability, Tick tick) {
  AbilitySpec* spec = find_ability(actor, ability);
  if (spec == nullptr) return;
  spec->input_activated_at = sim.now();
  spec->buffered_until = kNotBuffered;
  const ActivationRequest request{ability, ActivationCause::kInput, take_key(*spec, tick),
                                  lateness_of(sim, tick)};
  if (try_activate(sim, actor, request) != ActivationResult::kOk) buffer_press(sim, actor, ability);
}

void pass_to_activations(Simulation& sim, Actor& actor, AbilityId ability, bool pressed) {
  const auto running = handles_where(
      actor.asc.activations, [ability](const Activation& each) { return each.ability == ability; });
  bool heard = false;
  for (const Handle handle : running) {
    if (signal_tasks(sim, actor, {pressed ? SignalKind::kPress : SignalKind::kRelease}, handle)) {
      heard = true;
    } else if (Activation* activation = find_activation(actor, handle); pressed && activation) {
      activation->unheard_press = sim.now();
    }
  }
  if (pressed && !heard) buffer_press(sim, actor, ability);
}

// A hold counts for the release that ends it. Otherwise a client could charge once, and then fire
// at full charge for ever by sending bare releases or requests.
void forget_hold(const Simulation& sim, AbilitySpec& spec) {
  spec.pressed_at = spec.input_down ? sim.now() : spec.released_at;
}

void note_input(const Simulation& sim, Actor& actor, AbilityId ability, bool ends_a_hold) {
  AbilitySpec* spec = find_ability(actor, ability);
  if (spec == nullptr) return;
  const bool down = has_input_down(actor, ability);
  if (spec->input_down && !down) spec->released_at = sim.now();
  spec->input_down = down;
  if (!ends_a_hold) forget_hold(sim, *spec);
}

// Each bound ability gets the input once: as it was, active or not, before any of them reacted.
void handle_input(Simulation& sim, Actor& actor, TagId input, bool pressed, Tick tick) {
  if (!input) return;
  const AbilityIds bound = abilities_bound_to(actor, input);
  TagList& down = actor.asc.inputs_down;
  const bool was_down = std::erase(down, input) > 0;
  if (pressed && (!bound.empty() || down.size() < kMaxInputsDown)) down.push_back(input);

  AbilityIds active;
  AbilityIds inactive;
  for (const AbilityId ability : bound) {
    note_input(sim, actor, ability, was_down && !pressed);
    if (is_active(actor, ability)) {
      active.push_back(ability);
    } else if (pressed != (sim.pack()[ability].activate_on == ActivateOn::kRelease)) {
      inactive.push_back(ability);
    }
  }
  for (const AbilityId ability : active) pass_to_activations(sim, actor, ability, pressed);
  for (const AbilityId ability : inactive) activate_by_input(sim, actor, ability, tick);
}

void try_request(Simulation& sim, Actor& actor, const Command& command, Tick tick, Time view_time) {
  ActivationRequest request{command.ability, ActivationCause::kRequest, command.key,
                            lateness_of(sim, tick)};
  AbilitySpec* spec = find_ability(actor, command.ability);
  if (request.key == 0) {
    request.key = spec != nullptr ? take_key(*spec, tick) : derive_key(tick, command.ability, 0);
  }
  if (spec != nullptr && actor.control == Control::kClient && !is_active(actor, command.ability)) {
    forget_hold(sim, *spec);
  }
  const TargetClaim claim{command.data, actor.aim, view_time};
  if (command.data.kind != TargetDataKind::kNone) request.claim = &claim;
  try_activate(sim, actor, request);
}

// A player cannot start one of an input's abilities without the others, such as an attack without
// the end of stealth. So a client's request reaches those as a tap of that input (rule B8).
void activate_by_request(Simulation& sim, Actor& actor, const Command& command, Tick tick,
                         Time view_time) {
  const TagId input =
      actor.control == Control::kClient ? input_bound_to(actor, command.ability) : TagId{};
  if (!input) return try_request(sim, actor, command, tick, view_time);
  AbilityIds active;
  AbilityIds inactive;
  for (const AbilityId ability : abilities_bound_to(actor, input)) {
    const bool is_running_sibling = ability != command.ability && is_active(actor, ability);
    (is_running_sibling ? active : inactive).push_back(ability);
  }
  for (const AbilityId ability : active) pass_to_activations(sim, actor, ability, true);
  for (const AbilityId ability : inactive) {
    if (ability == command.ability) {
      try_request(sim, actor, command, tick, view_time);
    } else {
      note_input(sim, actor, ability, false);
      activate_by_input(sim, actor, ability, tick);
    }
  }
}

bool is_addressed_by(const Activation& activation, const Command& command) {
  if (command.key == 0) return activation.ability == command.ability;
  return activation.key == command.key &&
         (!command.ability || activation.ability == command.ability);
}

void cancel_by_request(Simulation& sim, Actor& actor, const Command& command) {
  const auto cancelled = handles_where(actor.asc.activations, [&](const Activation& activation) {
    return is_addressed_by(activation, command) &&
           (actor.control != Control::kClient || client_may_cancel(sim.pack()[activation.ability]));
  });
  for (const Handle handle : cancelled) end_activation(sim, actor, handle, Ending::kCancelled);
}

bool wants_retry(const Simulation& sim, const Actor& actor, const AbilitySpec& spec) {
  const bool buffered = spec.buffered_until >= sim.now();
  if ((!spec.input_down && !buffered) || spec.input_activated_at == sim.now()) return false;
  const GameplayAbility& ability = sim.pack()[spec.ability];
  if (!buffered && ability.activate_on != ActivateOn::kHeld) return false;
  return !is_active(actor, spec.ability) || input_may_restart(ability);
}

}  // namespace

void handle_command(Simulation& sim, Actor& actor, const Command& command, Tick tick,
                    Time view_time) {
  switch (command.kind) {
    case Command::Kind::kPress:
    case Command::Kind::kRelease:
      handle_input(sim, actor, command.input, command.kind == Command::Kind::kPress, tick);
      break;
    case Command::Kind::kActivate:
      if (command.ability) activate_by_request(sim, actor, command, tick, view_time);
      break;
    case Command::Kind::kCancelAbility:
      cancel_by_request(sim, actor, command);
      break;
    case Command::Kind::kConfirmTargeting:
      signal_tasks(sim, actor, {SignalKind::kConfirmInput});
      break;
    case Command::Kind::kCancelTargeting:
      signal_tasks(sim, actor, {SignalKind::kCancelInput});
      break;
    case Command::Kind::kTargetData:
      deliver_target_data(sim, actor, command, actor.aim, view_time);
      break;
  }
}

bool deliver_target_data(Simulation& sim, Actor& actor, const Command& command, Aim aim,
                         Time view_time) {
  const auto candidates = handles_where(actor.asc.activations, [&](const Activation& activation) {
    return activation.client_aims && is_addressed_by(activation, command);
  });
  if (candidates.empty()) return false;
  receive_claim(sim, actor, candidates.back(), {command.data, aim, view_time});
  return true;
}

void retry_inputs(Simulation& sim, Actor& actor) {
  AbilityIds wanted;
  for (const AbilitySpec& spec : actor.asc.abilities) {
    if (wants_retry(sim, actor, spec)) wanted.push_back(spec.ability);
  }
  for (const AbilityId ability : wanted) retry_input(sim, actor, ability);
}

void retry_input(Simulation& sim, Actor& actor, AbilityId ability) {
  AbilitySpec* spec = find_ability(actor, ability);
  if (spec == nullptr || actor.unreplicated.resetting || actor.unreplicated.changing_item ||
      !wants_retry(sim, actor, *spec)) {
    return;
  }
  const ActivationRequest request{ability, ActivationCause::kRetry,
                                  peek_key(*spec, sim.state.tick)};
  // A retry that is refused takes no key, so client and server need not fail equally often.
  if (check_activation(sim, actor, request) != ActivationResult::kOk) return;
  take_key(*spec, sim.state.tick);
  spec->input_activated_at = sim.now();
  spec->buffered_until = kNotBuffered;
  activate_checked(sim, actor, request);
}

void release_all_inputs(Simulation& sim, Actor& actor) {
  for (const TagId input : TagList(actor.asc.inputs_down)) {
    handle_input(sim, actor, input, false, sim.state.tick);
  }
}

}  // namespace gasworks::sim
