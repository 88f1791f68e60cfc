#include "server/match/profile/stored_state.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "server/match/profile/stored_inventory.h"
#include "sim/attributes/attribute_values.h"
#include "sim/attributes/precision.h"
#include "sim/effects/application.h"
#include "sim/effects/clocks.h"
#include "wire/codec/hash.h"

namespace gasworks::match {
namespace {

using std::chrono::milliseconds;

bool is_persistent(const sim::Attribute& attribute) {
  return attribute.rules.persist && !attribute.on_item && !attribute.is_meta;
}

std::vector<store::AttributeValue> read_attributes(const sim::Pack& pack, const sim::Actor& actor,
                                                   const std::vector<Surplus>& surpluses) {
  std::vector<store::AttributeValue> values;
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    const sim::Attribute& attribute = pack[value.attribute];
    if (!is_persistent(attribute)) continue;
    const Surplus* surplus = sim::find_by(surpluses, &Surplus::attribute, value.attribute);
    values.push_back({attribute.name, value.base + (surplus != nullptr ? surplus->amount : 0)});
  }
  return values;
}

std::vector<sim::BaseValue> bases_of(const sim::Simulation& sim, const sim::Actor& actor,
                                     const std::vector<store::AttributeValue>& stored) {
  std::vector<sim::BaseValue> values;
  for (const auto& [name, value] : stored) {
    const sim::AttributeId id = sim.game().find_attribute(name);
    if (id && is_persistent(sim.pack()[id]) && sim::find_attribute(actor, id) != nullptr &&
        std::abs(value) <= sim::kLargestValue) {
      values.push_back({id, value});
    }
  }
  return values;
}

bool is_cooldown(const sim::Pack& pack, const sim::GameplayEffect& effect) {
  return effect.duration_policy == sim::DurationPolicy::kTimed &&
         std::ranges::any_of(effect.granted_tags,
                             [&](sim::TagId tag) { return pack[tag].linked.marks_cooldown; });
}

// Charges come back one at a time, and their cooldown is stored as ending with the last.
bool counts_charges(const sim::GameplayEffect& effect) {
  return effect.stacking.expiry == sim::Stacking::Expiry::kRemoveOne;
}

// One that is `known` stays in the profile even if it no longer counts as long.
bool is_stored(const sim::Pack& pack, const sim::ActiveEffect& active, const MatchOptions& options,
               const std::vector<store::Cooldown>& known) {
  const sim::GameplayEffect& effect = pack[active.spec.effect];
  return is_cooldown(pack, effect) &&
         (active.duration >= options.limits.long_cooldown ||
          sim::find_by(known, &store::Cooldown::effect, effect.name) != nullptr);
}

std::vector<store::Cooldown> read_cooldowns(const sim::Pack& pack, const sim::Actor& actor,
                                            const MatchOptions& options,
                                            const std::vector<store::Cooldown>& known) {
  std::vector<store::Cooldown> cooldowns;
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    const sim::GameplayEffect& effect = pack[active.spec.effect];
    if (!is_stored(pack, active, options, known)) continue;

    const double further = counts_charges(effect) ? active.stacks - 1 : 0;
    const sim::Time ends =
        active.expires + sim::from_seconds(further * sim::to_seconds(active.duration));
    const store::WallTime ends_at = options.started_at + std::chrono::ceil<milliseconds>(ends);
    if (auto* same = sim::find_by(cooldowns, &store::Cooldown::effect, effect.name)) {
      same->ends_at = std::max(same->ends_at, ends_at);
    } else {
      cooldowns.push_back({effect.name, ends_at});
    }
  }
  return cooldowns;
}

void restore_cooldown(sim::Simulation& sim, sim::Actor& actor, sim::EffectId id,
                      sim::Duration left) {
  const sim::GameplayEffect& effect = sim.pack()[id];
  const auto apply = [&] {
    sim::EffectSpec spec = sim::make_spec(sim, id, &actor, 1);
    // A duration that a caller would have given is no longer known, and is replaced below.
    for (const sim::TagId tag : effect.linked.required_callers) {
      spec.callers.push_back({tag, sim::to_seconds(left)});
    }
    return sim::find_effect(actor, sim::apply_effect(sim, actor, std::move(spec)).handle);
  };

  sim::ActiveEffect* active = apply();
  for (int charge = 1; counts_charges(effect) && charge < effect.stacking.limit; ++charge) {
    if (active == nullptr || left <= active->duration) break;
    left -= active->duration;
    active = apply();
  }
  if (active != nullptr) sim::set_time_left(sim, actor, *active, left);
}

// Changes whenever something that is stored does. Unlike reading it all by name, it allocates
// nothing.
std::uint64_t digest_of(const sim::Pack& pack, const sim::Actor& actor, const MatchOptions& options,
                        const std::vector<store::Cooldown>& known) {
  std::uint64_t digest = 0;
  const auto add = [&digest](const auto&... values) {
    ((digest = wire::hash_bytes({reinterpret_cast<const char*>(&values), sizeof(values)}, digest)),
     ...);
  };
  for (const sim::AttributeValue& value : actor.asc.attributes) {
    if (sim::rules_of(pack, actor, value.attribute).persist) add(value.attribute, value.base);
  }
  for (const sim::ActiveEffect& active : actor.asc.effects) {
    if (is_stored(pack, active, options, known))
      add(active.spec.effect, active.expires, active.stacks);
  }
  add(actor.equipped);
  for (const sim::InventorySlot& slot : actor.inventory) {
    add(slot.item);
    for (const sim::BaseValue& value : slot.attributes) add(value.base);
  }
  return digest;
}

}  // namespace

StoredState::StoredState(sim::Simulation& sim, sim::Actor& actor, const store::PlayerState& stored,
                         const MatchOptions& options)
    : has_own_inventory_(stored.inventory.has_value()) {
  std::vector<sim::BaseValue> values = bases_of(sim, actor, stored.attributes);
  if (stored.inventory) {
    restore_inventory(sim, actor, *stored.inventory);
    const std::vector<sim::BaseValue> in_hand =
        persistent_bases(sim.game(), *stored.inventory, actor.equipped);
    values.insert(values.end(), in_hand.begin(), in_hand.end());
  }
  sim::assign_attributes(sim, actor, values);
  restored_ = std::move(values);
  for (const auto& [name, ends_at] : stored.cooldowns) {
    const sim::EffectId id = sim.game().find_effect(name);
    const std::chrono::duration<double> since_start = ends_at - options.started_at;
    const sim::Duration left = sim::from_seconds(since_start.count()) - sim.now();
    if (!id || !is_cooldown(sim.pack(), sim.pack()[id]) || left <= sim::Duration::zero()) continue;
    cooldowns_.push_back({sim.pack()[id].name, ends_at});
    // A pawn that comes back has its own, unless the player has used the ability elsewhere since.
    const std::vector<store::Cooldown> running =
        read_cooldowns(sim.pack(), actor, options, cooldowns_);
    const auto* own = sim::find_by(running, &store::Cooldown::effect, sim.pack()[id].name);
    if (own != nullptr && own->ends_at >= ends_at) continue;
    sim::remove_effects(sim, actor, id, {});
    restore_cooldown(sim, actor, id, left);
  }

  attributes_ = read_attributes(sim.pack(), actor, {});
  inventory_ = read_inventory(sim, actor);
  digest_ = digest_of(sim.pack(), actor, options, cooldowns_);
}

void StoredState::refit_to_bounds(sim::Simulation& sim, sim::Actor& actor) {
  const sim::Pack& pack = sim.pack();
  std::vector<sim::BaseValue> scaled = restored_;
  std::erase_if(scaled, [&](const sim::BaseValue& value) {
    return sim::find_attribute(actor, value.attribute) == nullptr ||
           !sim::rules_of(pack, actor, value.attribute).scale_with_max;
  });
  sim::assign_attributes(sim, actor, scaled);

  for (const auto& [id, stored] : std::exchange(restored_, {})) {
    const sim::AttributeValue* held = sim::find_attribute(actor, id);
    auto* saved = sim::find_by(attributes_, &store::AttributeValue::name, pack[id].name);
    if (held == nullptr || saved == nullptr) continue;
    const double most = sim::bound_value(actor, pack[id].rules.max, stored);
    if (stored <= most || held->base != most) continue;
    surpluses_.push_back({id, stored - most});
    saved->value = stored;
  }
}

std::optional<store::PlayerState> StoredState::take_changes(const sim::Simulation& sim,
                                                            const sim::Actor& actor,
                                                            const MatchOptions& options) {
  const std::uint64_t digest = digest_of(sim.pack(), actor, options, cooldowns_);
  if (std::exchange(digest_, digest) == digest) return std::nullopt;

  store::PlayerState changes{.inventory = take_inventory(sim, actor)};

  std::vector<store::AttributeValue> attributes = read_attributes(sim.pack(), actor, surpluses_);
  for (const store::AttributeValue& value : attributes) {
    if (!sim::contains(attributes_, value)) changes.attributes.push_back(value);
  }
  attributes_ = std::move(attributes);

  std::vector<store::Cooldown> cooldowns = read_cooldowns(sim.pack(), actor, options, cooldowns_);
  for (const store::Cooldown& cooldown : cooldowns) {
    if (!sim::contains(cooldowns_, cooldown)) changes.cooldowns.push_back(cooldown);
  }
  for (const store::Cooldown& old : cooldowns_) {
    if (sim::find_by(cooldowns, &store::Cooldown::effect, old.effect) != nullptr) continue;
    changes.cooldowns.push_back({old.effect, store::WallTime{}});
  }
  cooldowns_ = std::move(cooldowns);

  if (changes == store::PlayerState{}) return std::nullopt;
  return changes;
}

std::optional<store::Inventory> StoredState::take_inventory(const sim::Simulation& sim,
                                                            const sim::Actor& actor) {
  store::Inventory inventory = read_inventory(sim, actor);
  if (has_own_inventory_ ? inventory == inventory_ : inventory.items == inventory_.items) {
    return std::nullopt;
  }
  has_own_inventory_ = true;
  inventory_ = inventory;
  return inventory;
}

}  // namespace gasworks::match
