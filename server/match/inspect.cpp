// Puts names to the projection of an actor, and adds where its values come from.
#include "server/match/inspect.h"

#include <array>
#include <cmath>
#include <string_view>

#include "sim/rules/actors/inventory.h"
#include "wire/entity_id.h"
#include "wire/view/projection.h"

namespace gasworks::match {
namespace {

// In the order of sim::ModifierOp.
constexpr std::array<std::string_view, 6> kOpNames{
    "add", "multiply", "divide", "multiply_compound", "add_final", "override"};

ActorReport::Attribute inspect_attribute(const sim::Pack& pack, const sim::Actor& actor,
                                         const wire::OwnState::Attribute& value) {
  ActorReport::Attribute report{pack.attributes[value.attribute].name, value.base, value.value};
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited || !effect.holds_modifiers()) continue;
    for (std::size_t i = 0; i < active.magnitudes.size(); ++i) {
      const sim::Modifier& modifier = effect.modifiers[i];
      if (modifier.attribute.value != value.attribute || std::isnan(active.magnitudes[i])) continue;
      const double magnitude =
          sim::scale_by_stacks(modifier.op, active.magnitudes[i], active.stacks);
      report.modifiers.push_back({effect.name,
                                  std::string(kOpNames.at(static_cast<std::size_t>(modifier.op))),
                                  magnitude});
    }
  }
  return report;
}

ActorReport::Effect inspect_effect(const sim::Simulation& sim, const sim::Actor& actor,
                                   const wire::ActiveEffectFields& effect) {
  ActorReport::Effect report{
      .name = sim.pack().effects[effect.effect].name,
      .stacks = static_cast<int>(effect.stacks),
      .level = sim::find_effect(actor, sim::Handle{effect.handle})->spec.level,
      .inhibited = effect.inhibited,
      .source = effect.source};
  if (const auto left = wire::time_left(effect, sim.now())) {
    report.seconds_left = sim::to_seconds(*left);
  }
  return report;
}

ActorReport::Ability inspect_ability(const sim::Simulation& sim, const wire::OwnState& own,
                                     const wire::AbilitySpecFields& spec) {
  ActorReport::Ability report{
      .name = sim.pack().abilities[spec.ability].name,
      .level = static_cast<int>(spec.level),
      .active = spec.active,
      .cooldown_seconds_left = sim::to_seconds(wire::cooldown_left(spec, sim.now()))};
  for (const auto& [ability, input] : own.bindings) {
    if (ability == spec.ability) report.inputs.push_back(sim.pack().tags[input].name);
  }
  return report;
}

// With base values, as it would be stored.
store::Inventory inspect_inventory(const sim::Pack& pack, const sim::Actor& actor,
                                   const wire::OwnState& own) {
  store::Inventory inventory{.equipped_slot = actor.equipped};
  for (const wire::InventorySlotFields& held : own.slots) {
    const int slot = static_cast<int>(held.slot);
    inventory.items.push_back(
        {.slot = slot, .name = pack.items[held.item].name, .count = static_cast<int>(held.count)});
    for (const auto& [attribute, base] : sim::read_slot(pack, actor, slot).attributes) {
      inventory.items.back().attributes.push_back({pack[attribute].name, base});
    }
  }
  return inventory;
}

std::string encode_as_sent(const sim::Simulation& sim, const sim::Actor& actor) {
  wire::PublicState state;
  wire::OwnState own;
  wire::project_public(sim.pack(), actor, state);
  wire::project_own(sim, actor, wire::Scope::kSent, own);
  std::string update;
  const wire::ProtoWriter out(update);
  wire::write_whole_entity(out, wire::entity_of(actor.id), wire::pose_of(actor), state, sim.now());
  wire::write_own_change(out, {}, own);
  return update;
}

}  // namespace

ActorReport inspect_actor(const sim::Simulation& sim, const sim::Actor& actor) {
  const sim::Pack& pack = sim.pack();
  wire::OwnState own;
  wire::project_own(sim, actor, wire::Scope::kWholeSlice, own);
  const sim::Vec3 at = actor.body.position;
  ActorReport report{.entity = wire::entity_of(actor.id),
                     .pawn = pack[actor.pawn].name,
                     .team = actor.team,
                     .position = {at.x, at.y, at.z},
                     .inventory = inspect_inventory(pack, actor, own),
                     .as_sent = encode_as_sent(sim, actor)};
  for (const auto& value : own.attributes) {
    report.attributes.push_back(inspect_attribute(pack, actor, value));
  }
  for (const sim::TagCount& held : actor.asc.tags.entries) {
    report.tags.push_back({pack[held.tag].name, static_cast<int>(held.count)});
  }
  for (const auto& effect : own.effects)
    report.effects.push_back(inspect_effect(sim, actor, effect));
  for (const auto& spec : own.abilities)
    report.abilities.push_back(inspect_ability(sim, own, spec));
  return report;
}

}  // namespace gasworks::match
