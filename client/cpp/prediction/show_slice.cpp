#include "client/cpp/prediction/show_slice.h"

#include <algorithm>
#include <cmath>

#include "client/cpp/view/convert.h"
#include "client/cpp/view/refill.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/waiting.h"
#include "wire/entity_id.h"

namespace gasworks::client {
namespace {

// A tag's count includes its children's, so one that has more than they do is held itself.
void show_held_tags(const sim::Pack& pack, const sim::TagCounts& counts, std::vector<Id>& tags) {
  tags.clear();
  for (const sim::TagCount& entry : counts.entries) {
    std::uint64_t from_children = 0;
    for (const sim::TagCount& other : counts.entries) {
      if (pack[other.tag].parent == entry.tag) from_children += other.count;
    }
    if (entry.count > from_children) tags.push_back(entry.tag.value);
  }
}

// Of the effect that keeps the ability on cooldown the longest.
Duration cooldown_duration(const sim::Simulation& sim, const sim::Actor& actor, Duration left) {
  if (left == Duration{}) return {};
  const auto* effect = find_by(actor.asc.effects, &sim::ActiveEffect::expires, sim.now() + left);
  return effect != nullptr ? effect->duration : left;
}

void show_abilities(const sim::Simulation& sim, const sim::Actor& actor, State& state) {
  Refill abilities(state.abilities);
  for (const sim::AbilitySpec& spec : actor.asc.abilities) {
    AbilitySpec& ability = abilities.next();
    ability.ability = shown(spec.ability);
    ability.level = static_cast<std::uint32_t>(spec.level);
    ability.inputs.clear();
    for (const sim::AbilityGrant& grant : actor.asc.grants) {
      if (grant.ability != spec.ability || !grant.input) continue;
      if (!sim::contains(ability.inputs, shown(grant.input))) {
        ability.inputs.push_back(shown(grant.input));
      }
    }
    ability.active = sim::is_active(actor, spec.ability);
    ability.charges =
        static_cast<std::uint32_t>(sim::charges_left(sim.pack(), actor, spec.ability));
    ability.cooldown_left = sim::cooldown_left(sim, actor, spec.ability);
    ability.cooldown_duration = cooldown_duration(sim, actor, ability.cooldown_left);
  }
}

void show_effects(const sim::Simulation& sim, const sim::Actor& actor, State& state) {
  state.effects.clear();
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    state.effects.push_back({shown(active.spec.effect), static_cast<std::uint32_t>(active.stacks),
                             std::nullopt, active.inhibited,
                             wire::entity_of(active.spec.context.source)});
    if (active.expires != sim::kNever) state.effects.back().time_left = active.expires - sim.now();
  }
}

void show_inventory(const sim::Pack& pack, const sim::Actor& actor, State& state) {
  Refill slots(state.inventory);
  for (std::uint32_t number = 0; number < actor.inventory.size(); ++number) {
    const sim::InventorySlot& held = actor.inventory[number];
    if (!held.item) continue;
    InventorySlot& slot = slots.next();
    slot.slot = number;
    slot.item = shown(held.item);
    slot.equipped = number == static_cast<std::uint32_t>(actor.equipped);
    slot.attributes.clear();
    for (const sim::ItemAttribute& declared : pack[held.item].attributes) {
      const sim::AttributeId id = declared.attribute;
      const auto* live = slot.equipped ? sim::find_attribute(actor, id) : nullptr;
      const auto* stowed = find_by(held.attributes, &sim::BaseValue::attribute, id);
      const double value = live ? live->current : stowed ? stowed->base : NAN;
      if (!std::isnan(value)) slot.attributes.push_back({shown(id), value});
    }
  }
}

void show_targeting(sim::Simulation& sim, sim::Actor& actor, State& state) {
  state.targeting.clear();
  for (const sim::TargetDataWait& wait : sim::target_data_waits(sim, actor)) {
    if (!wait.needs_confirmation) continue;
    const sim::TargetData data = sim::preview_target_data(sim, actor, wait.task);
    TargetPreview& preview = state.targeting.emplace_back();
    preview.ability = shown(wait.ability);
    if (data.kind == sim::TargetDataKind::kLocation) preview.location = shown(data.location);
    for (const sim::Hit& hit : data.hits) preview.actors.push_back(wire::entity_of(hit.actor));
  }
}

}  // namespace

void show_actor(const sim::Simulation& sim, const sim::Actor& actor, Entity& entity) {
  entity.id = wire::entity_of(actor.id);
  entity.team = actor.team;
  entity.pawn = shown(actor.pawn);
  entity.item = shown(sim::equipped_item(actor));

  entity.attributes.clear();
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    if (std::isnan(value.current) || sim.pack()[value.attribute].is_meta) continue;
    entity.attributes.push_back({shown(value.attribute), value.current});
  }
  show_held_tags(sim.pack(), actor.asc.tags, entity.tags);
  entity.cues.clear();
  for (const sim::TagCount& cue : actor.asc.active_cues.entries)
    entity.cues.push_back(cue.tag.value);

  const sim::MontagePlayback& playing = actor.asc.montage;
  entity.montage = {};
  if (playing.montage) {
    entity.montage = {shown(playing.montage), shown(playing.position_at(sim.now())), playing.rate};
  }
}

void show_ability_system(sim::Simulation& sim, sim::Actor& actor, State& state) {
  show_abilities(sim, actor, state);
  show_effects(sim, actor, state);
  show_inventory(sim.pack(), actor, state);
  show_targeting(sim, actor, state);
}

}  // namespace gasworks::client
