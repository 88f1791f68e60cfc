#include "server/match/replication/capture.h"

#include <algorithm>
#include <bit>

#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/targeting/waiting.h"
#include "wire/entity_id.h"

namespace gasworks::match {
namespace {

enum class TagAudience : bool { kEverybody, kOwner };

// An actor counts each tag's parents too. Those that it holds only as parents are left out, as
// clients infer them; otherwise "Cooldown" would give away what "Cooldown.Meteor" hides.
void capture_tags(const sim::Pack& pack, const sim::Actor& actor, TagAudience audience,
                  IdSet& tags) {
  tags.clear();
  const std::vector<sim::TagCount>& held = actor.asc.tags.entries;
  for (auto entry = held.begin(); entry != held.end(); ++entry) {
    if (pack[entry->tag].linked.marks_cooldown != (audience == TagAudience::kOwner)) continue;
    std::uint32_t from_children = 0;
    for (auto later = entry + 1; later != held.end(); ++later) {
      if (pack[later->tag].parent == entry->tag) from_children += later->count;
    }
    if (entry->count > from_children) tags.push_back(entry->tag.value);
  }
}

// An item's attributes come and go with it, so they are shown in its owner's inventory instead.
sim::Replication audience_of(const sim::Attribute& attribute) {
  return attribute.is_meta || attribute.on_item ? sim::Replication::kNone
                                                : attribute.rules.replicate;
}

template <class Id>
std::optional<std::uint32_t> optional_id(Id id) {
  return id ? std::optional<std::uint32_t>(id.value) : std::nullopt;
}

MontageState montage_of(const sim::MontagePlayback& playback) {
  if (!playback.montage) return {};
  return {playback.montage.value, playback.rate,
          static_cast<float>(sim::to_seconds(playback.position)), playback.since};
}

void capture_actor(const sim::Pack& pack, const sim::Actor& actor, PublicState& state) {
  state.appearance = {.kind = EntityKind::kActor, .team = actor.team, .pawn = actor.pawn.value};
  state.teleports = actor.world.teleports;
  state.attributes.clear();
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    if (audience_of(pack[value.attribute]) != sim::Replication::kAll) continue;
    state.attributes.push_back({value.attribute.value, value.current});
  }
  capture_tags(pack, actor, TagAudience::kEverybody, state.tags);
  state.cues.clear();
  for (const sim::TagCount& cue : actor.asc.active_cues.entries)
    state.cues.push_back(cue.tag.value);
  state.montage = montage_of(actor.asc.montage);
  state.item = optional_id(sim::equipped_item(actor));
}

void capture_hazards(const sim::Hazards& hazards, sim::ActorId holder, Replicas& replicas) {
  const auto capture = [&](const auto& hazard, EntityKind kind, sim::Vec3 position) {
    PublicState state;
    state.appearance = {.kind = kind,
                        .team = hazard.payload.team,
                        .owner = wire::entity_of(hazard.payload.owner),
                        .ability = optional_id(hazard.payload.ability),
                        .radius = hazard.radius};
    replicas.publish(holder, hazard.handle, wire::quantise(position, 0, 0), state);
  };
  for (const sim::Projectile& projectile : hazards.projectiles) {
    capture(projectile, EntityKind::kProjectile, projectile.position);
  }
  for (const sim::Area& area : hazards.areas) {
    if (!area.hidden) capture(area, EntityKind::kArea, area.center);
  }
}

OwnState::Ability ability_state(const sim::Simulation& sim, const sim::Actor& actor,
                                const sim::AbilitySpec& spec) {
  OwnState::Ability state{
      .ability = spec.ability.value,
      .level = static_cast<std::uint32_t>(spec.level),
      .active = sim::is_active(actor, spec.ability),
      .charges = static_cast<std::uint32_t>(sim::charges_left(sim.pack(), actor, spec.ability))};
  if (state.charges > 0) return state;

  const sim::Duration left = sim::cooldown_left(sim, actor, spec.ability);
  if (left == sim::Duration::zero()) return state;
  state.cooldown_ends_at = left < sim::kLongestDuration ? sim.now() + left : sim::kNever;
  const auto* effect =
      sim::find_by(actor.asc.effects, &sim::ActiveEffect::expires, state.cooldown_ends_at);
  if (effect != nullptr) state.cooldown_duration = effect->duration;
  return state;
}

void capture_abilities(const sim::Simulation& sim, const sim::Actor& actor, OwnState& state) {
  state.abilities.clear();
  for (const sim::AbilitySpec& spec : actor.asc.abilities) {
    state.abilities.push_back(ability_state(sim, actor, spec));
  }
  std::sort(state.abilities.begin(), state.abilities.end(),
            [](const auto& a, const auto& b) { return a.ability < b.ability; });

  state.bindings.clear();
  for (const sim::AbilityGrant& grant : actor.asc.grants) {
    if (grant.input) state.bindings.push_back({grant.ability.value, grant.input.value});
  }

  state.target_requests.clear();
  for (const sim::TargetDataWait& wait : sim::target_data_waits(sim, actor)) {
    state.target_requests.push_back(
        {wait.ability.value, wait.key, sim.pack()[wait.targeting].kind, wait.needs_confirmation});
  }
}

void capture_effects(const sim::Actor& actor, OwnState& state) {
  state.effects.clear();
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    state.effects.push_back({.handle = static_cast<std::uint32_t>(active.handle),
                             .effect = active.spec.effect.value,
                             .stacks = static_cast<std::uint32_t>(active.stacks),
                             .ends_at = active.expires < sim::kNever ? active.expires : sim::Time{},
                             .inhibited = active.inhibited,
                             .source = wire::entity_of(active.spec.context.source)});
  }
  std::sort(state.effects.begin(), state.effects.end(),
            [](const auto& a, const auto& b) { return a.handle < b.handle; });
}

void capture_inventory(const sim::Pack& pack, const sim::Actor& actor, OwnState& state) {
  state.slots.clear();
  state.item_attributes.clear();
  state.equipped_slot.reset();
  for (std::uint32_t slot = 0; slot < actor.inventory.size(); ++slot) {
    const sim::InventorySlot& content = actor.inventory[slot];
    if (!content.item) continue;
    state.slots.push_back({slot, content.item.value});
    const bool is_equipped = std::cmp_equal(slot, actor.equipped);
    if (is_equipped) state.equipped_slot = slot;

    for (const auto& [attribute, rules] : pack[content.item].attributes) {
      if (rules.replicate == sim::Replication::kNone) continue;
      const auto* live = is_equipped ? sim::find_attribute(actor, attribute) : nullptr;
      const auto* kept = sim::find_by(content.attributes, &sim::BaseValue::attribute, attribute);
      if (live == nullptr && kept == nullptr) continue;
      state.item_attributes.push_back(
          {slot, {attribute.value, live != nullptr ? live->current : kept->base}});
    }
  }
}

}  // namespace

void capture_world(const sim::Simulation& sim, Replicas& replicas) {
  replicas.begin_tick(sim.now());
  capture_hazards(sim.state.world.hazards, {}, replicas);
  PublicState state;
  for (const sim::Actor& actor : sim.state.actors) {
    if (!actor.exists) continue;
    capture_actor(sim.pack(), actor, state);
    replicas.publish(actor.id, sim::Handle::kNone,
                     wire::quantise(actor.body.position, actor.aim.yaw, actor.aim.pitch), state);
    capture_hazards(actor.world.hazards, actor.id, replicas);
  }
  replicas.end_tick();
}

void capture_own_sources(const sim::Actor& actor, OwnStateSources& sources) {
  const auto add = [&](std::uint32_t high, std::uint32_t low) {
    sources.push_back(std::uint64_t{high} << 32U | low);
  };
  const auto add_number = [&](double value) {
    sources.push_back(std::bit_cast<std::uint64_t>(value));
  };
  const auto add_each = [&](const auto& list, const auto& add_one) {
    sources.push_back(list.size());
    for (const auto& element : list) add_one(element);
  };
  const sim::AbilitySystem& asc = actor.asc;
  sources.clear();
  add(actor.equipped, asc.abilities.size());
  add_each(asc.attributes, [&](const sim::AttributeValue& value) {
    add(value.attribute.value, 0);
    add_number(value.base);
    add_number(value.current);
  });
  add_each(asc.tags.entries, [&](sim::TagCount entry) { add(entry.tag.value, entry.count); });
  // An ability's level follows from its grants.
  add_each(asc.grants, [&](const sim::AbilityGrant& grant) {
    add(std::uint32_t{grant.ability.value} << 16U | grant.input.value, grant.level);
  });
  // A handle stands for all that never changes in what it names.
  const auto number = [](sim::Handle handle) { return static_cast<std::uint32_t>(handle); };
  add_each(asc.activations, [&](const sim::Activation& each) { add(number(each.handle), 0); });
  add_each(asc.tasks, [&](const sim::Task& task) { add(number(task.handle), task.listens); });
  add_each(asc.effects, [&](const sim::ActiveEffect& active) {
    add(number(active.handle), active.stacks);
    add(wire::entity_of(active.spec.context.source), 2 * active.inhibited + active.holds_tags);
    sources.push_back(active.expires.count());
    sources.push_back(active.duration.count());
  });
  add_each(actor.inventory, [&](const sim::InventorySlot& slot) {
    add(slot.item.value, slot.attributes.size());
    for (const sim::BaseValue& value : slot.attributes) {
      add(value.attribute.value, 0);
      add_number(value.base);
    }
  });
}

void capture_own_state(const sim::Simulation& sim, const sim::Actor& actor, OwnState& state) {
  state.attributes.clear();
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    if (audience_of(sim.pack()[value.attribute]) == sim::Replication::kNone) continue;
    state.attributes.push_back({value.attribute.value, value.current, value.base});
  }
  capture_tags(sim.pack(), actor, TagAudience::kOwner, state.tags);
  capture_abilities(sim, actor, state);
  capture_effects(actor, state);
  capture_inventory(sim.pack(), actor, state);
}

}  // namespace gasworks::match
