#include "client/cpp/session/reported_pawn.h"

#include <algorithm>

#include "client/cpp/view/convert.h"
#include "wire/attribute_value.h"
#include "wire/input.h"

namespace gasworks::client {
namespace {

Duration time_until(std::int64_t end_us, sim::Time now) {
  return std::max(Duration{end_us}, now) - now;
}

void add_private_state(const wire::OwnView& own, Entity& self) {
  for (const auto& [id, value] : own.attributes) {
    const auto place =
        std::ranges::lower_bound(self.attributes, id, {}, &AttributeValue::attribute);
    if (place == self.attributes.end() || place->attribute != id) {
      self.attributes.insert(place, {id, wire::value_of(value)});
    }
  }
  for (const Id tag : own.tags) {
    const auto place = std::ranges::lower_bound(self.tags, tag);
    if (place == self.tags.end() || *place != tag) self.tags.insert(place, tag);
  }
}

void show_reported_abilities(const wire::OwnView& own, State& state) {
  Refill abilities(state.abilities);
  for (const auto& [id, spec] : own.abilities) {
    AbilitySpec& ability = abilities.next();
    ability.ability = id;
    ability.level = spec.level();
    ability.inputs.assign(spec.inputs().begin(), spec.inputs().end());
    ability.active = spec.active();
    ability.charges = spec.charges();
    ability.cooldown_left = time_until(spec.cooldown_ends_at_us(), state.time);
    ability.cooldown_duration =
        Duration{ability.cooldown_left > Duration{} ? spec.cooldown_duration_us() : 0};
  }
}

void show_reported_effects(const wire::OwnView& own, State& state) {
  state.effects.clear();
  for (const auto& [handle, effect] : own.effects) {
    state.effects.push_back(
        {effect.effect(), effect.stacks(), std::nullopt, effect.inhibited(), effect.source()});
    if (effect.ends_at_us() == 0) continue;
    state.effects.back().time_left = time_until(effect.ends_at_us(), state.time);
  }
}

void show_reported_inventory(const v1::Inventory& inventory, State& state) {
  Refill slots(state.inventory);
  for (const v1::InventorySlot& reported : inventory.slots()) {
    InventorySlot& slot = slots.next();
    slot.slot = reported.slot();
    slot.item = reported.item();
    slot.equipped = inventory.has_equipped_slot() && inventory.equipped_slot() == reported.slot();
    slot.attributes.clear();
    for (const auto& value : reported.attributes()) {
      slot.attributes.push_back({value.attribute(), wire::value_of(value)});
    }
  }
}

}  // namespace

ReportedPawn::ReportedPawn(const v1::Welcome& welcome, const RemoteWorld& world,
                           Connection& connection)
    : world_(world),
      connection_(connection),
      entity_(welcome.entity()),
      tick_rate_(static_cast<int>(welcome.tick_rate())) {}

wire::Problem ReportedPawn::receive(const v1::Update& /*update*/, Duration /*now*/) {
  return std::nullopt;
}

void ReportedPawn::play(Duration now, Controls& controls, const Sight& sight) {
  if (now < next_tick_at_) return;
  const Duration tick_length = sim::time_of(1, tick_rate_);
  next_tick_at_ = std::max(next_tick_at_, now - tick_length / 2) + tick_length;

  commands_.clear();
  controls.take_commands(commands_);
  wire::encode_frame({.move = controls.move,
                      .aim = controls.aim.value_or(sim::Aim{}),
                      .view_time = sight.view_time,
                      .commands = commands_},
                     no_pack_, connection_.frame());
  if (!controls.aim) connection_.frame().clear_aim();
  connection_.send_frame();
}

void ReportedPawn::show(Duration /*now*/, const Controls& controls, Entity& self, State& state,
                        Refill<Entity>& /*entities*/) {
  const wire::OwnView& own = world_.reported().own;
  state.time = sim::time_of(world_.reported().tick, tick_rate_);
  world_.show_entity(entity_, self);
  if (controls.aim) self.aim = shown(*controls.aim);
  add_private_state(own, self);
  show_reported_abilities(own, state);
  show_reported_effects(own, state);
  show_reported_inventory(own.inventory, state);
  state.targeting.clear();
  for (const v1::TargetRequest& request : own.target_requests.requests()) {
    if (request.needs_confirmation()) state.targeting.push_back({.ability = request.ability()});
  }
}

}  // namespace gasworks::client
