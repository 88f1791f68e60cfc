#include "server/match/inspect.h"

#include <array>
#include <cmath>
#include <string_view>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/actors/inventory.h"
#include "wire/entity_id.h"

namespace gasworks::match {
namespace {

// In the order of sim::ModifierOp.
constexpr std::array<std::string_view, 6> kOpNames{
    "add", "multiply", "divide", "multiply_compound", "add_final", "override"};

ActorReport::Attribute inspect_attribute(const sim::Pack& pack, const sim::Actor& actor,
                                         const sim::AttributeValue& value) {
  ActorReport::Attribute report{pack[value.attribute].name, value.base, value.current};
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    if (active.inhibited || !effect.holds_modifiers()) continue;
    for (std::size_t i = 0; i < active.magnitudes.size(); ++i) {
      const sim::Modifier& modifier = effect.modifiers[i];
      if (modifier.attribute != value.attribute || std::isnan(active.magnitudes[i])) continue;
      const double magnitude =
          sim::scale_by_stacks(modifier.op, active.magnitudes[i], active.stacks);
      report.modifiers.push_back({effect.name,
                                  std::string(kOpNames.at(static_cast<std::size_t>(modifier.op))),
                                  magnitude});
    }
  }
  return report;
}

ActorReport::Effect inspect_effect(const sim::Simulation& sim, const sim::ActiveEffect& active) {
  ActorReport::Effect report{.name = sim.pack()[active.spec.effect].name,
                             .stacks = active.stacks,
                             .level = active.spec.level,
                             .inhibited = active.inhibited,
                             .source = wire::entity_of(active.spec.context.source)};
  if (active.expires < sim::kNever)
    report.seconds_left = sim::to_seconds(active.expires - sim.now());
  return report;
}

ActorReport::Ability inspect_ability(const sim::Simulation& sim, const sim::Actor& actor,
                                     const sim::AbilitySpec& spec) {
  ActorReport::Ability report{
      .name = sim.pack()[spec.ability].name,
      .level = spec.level,
      .active = sim::is_active(actor, spec.ability),
      .cooldown_seconds_left = sim::to_seconds(sim::cooldown_left(sim, actor, spec.ability))};
  for (const sim::AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability != spec.ability || !grant.input) continue;
    report.inputs.push_back(sim.pack()[grant.input].name);
  }
  return report;
}

store::Inventory inspect_inventory(const sim::Pack& pack, const sim::Actor& actor) {
  store::Inventory inventory{.equipped_slot = actor.equipped};
  for (int slot = 0; std::cmp_less(slot, actor.inventory.size()); ++slot) {
    const sim::InventorySlot content = sim::read_slot(pack, actor, slot);
    if (!content.item) continue;
    inventory.items.push_back({slot, pack[content.item].name});
    for (const auto& [attribute, base] : content.attributes) {
      inventory.items.back().attributes.push_back({pack[attribute].name, base});
    }
  }
  return inventory;
}

}  // namespace

ActorReport inspect_actor(const sim::Simulation& sim, const sim::Actor& actor) {
  const sim::Pack& pack = sim.pack();
  const sim::Vec3 at = actor.body.position;
  ActorReport report{.entity = wire::entity_of(actor.id),
                     .pawn = pack[actor.pawn].name,
                     .team = actor.team,
                     .position = {at.x, at.y, at.z},
                     .inventory = inspect_inventory(pack, actor)};
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    if (pack[value.attribute].is_meta) continue;
    report.attributes.push_back(inspect_attribute(pack, actor, value));
  }
  for (const sim::TagCount& held : actor.asc.tags.entries) {
    report.tags.push_back({pack[held.tag].name, static_cast<int>(held.count)});
  }
  for (const auto& active : actor.asc.effects)
    report.effects.push_back(inspect_effect(sim, active));
  for (const auto& spec : actor.asc.abilities) {
    report.abilities.push_back(inspect_ability(sim, actor, spec));
  }
  return report;
}

}  // namespace gasworks::match
