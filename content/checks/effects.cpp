// Effects that cannot do what they say, or what an ability uses them for (rules A8, B2, B3, E1).
#include <algorithm>
#include <array>

#include "content/checks/checks.h"

namespace gasworks::content {
namespace {

// For each attribute, why it is a pool; empty if it is none.
std::vector<std::string> find_pools(const sim::Pack& pack) {
  std::vector<std::string> pools(pack.attributes.size());
  const auto note = [&pools](sim::AttributeId attribute, const std::string& why) {
    if (attribute && pools[attribute.value].empty()) pools[attribute.value] = why;
  };
  const auto note_rules = [&note](sim::AttributeId attribute, const sim::AttributeRules& rules) {
    if (rules.tag_at_min) note(attribute, "it has tag_at_min");
    if (rules.event_at_min) note(attribute, "it has event_at_min");
  };
  for (std::size_t i = 0; i < pack.attributes.size(); ++i) {
    const sim::Attribute& attribute = pack.attributes[i];
    note_rules(sim::AttributeId::at(i), attribute.rules);
    for (const sim::AttributeId drained : attribute.meta.drains) {
      note(drained, attribute.name + " drains it");
    }
  }
  for (const sim::Item& item : pack.items) {
    for (const sim::ItemAttribute& own : item.attributes) note_rules(own.attribute, own.rules);
  }
  for (const sim::GameplayAbility& ability : pack.abilities) {
    if (!ability.cost || !pack[ability.cost].is_instant()) continue;
    for (const sim::Modifier& modifier : pack[ability.cost].modifiers) {
      const bool gives = modifier.op == sim::ModifierOp::kAdd && !modifier.magnitude.program &&
                         modifier.magnitude.constant >= 0;
      if (!gives) note(modifier.attribute, "the cost of " + ability.name + " spends it");
    }
  }
  return pools;
}

void check_held_modifiers(const sim::GameplayEffect& effect, const Definition& definition,
                          const std::vector<std::string>& pools, Draft& draft) {
  for (std::size_t i = 0; i < effect.modifiers.size(); ++i) {
    const sim::AttributeId id = effect.modifiers[i].attribute;
    if (!id) continue;
    const sim::Attribute& attribute = draft.pack[id];
    const Location& place = definition.body->find("modifiers")->items[i].location;
    if (attribute.is_meta) {
      draft.diagnostics.error(place, "a held modifier on the meta attribute " +
                                         in_quotes(attribute.name) +
                                         " does nothing; give the effect a period, or no duration");
    } else if (!pools[id.value].empty()) {
      const sim::AttributeId max = attribute.rules.max.attribute;
      draft.diagnostics.error(place, "a held modifier on " + in_quotes(attribute.name) +
                                         ", which is a pool (" + pools[id.value] +
                                         "), could never be spent; hold it on the pool's max" +
                                         (max ? ", " + in_quotes(draft.pack[max].name) + ',' : "") +
                                         " and fill the pool with an on_apply effect");
    }
  }
}

void check_groups(const sim::GameplayEffect& effect, const Definition& definition,
                  Diagnostics& diagnostics) {
  const auto warn_of = [&](const std::vector<sim::Modifier>& modifiers, std::string_view key) {
    if (std::ranges::none_of(modifiers, [](const auto& each) { return bool(each.group); })) return;
    diagnostics.warning(definition.place_of(key),
                        "group does nothing on a modifier that is not held; hold it on an "
                        "attribute of its own, and read that here");
  };
  if (!effect.holds_modifiers()) warn_of(effect.modifiers, "modifiers");
  for (const sim::Execution& execution : effect.executions) {
    warn_of(execution.modifiers, "executions");
  }
}

void check_instant_effect(const Definition& definition, Diagnostics& diagnostics) {
  constexpr std::array<std::string_view, 11> kNeedDuration{
      "granted_tags",     "blocks",           "active_if",    "immunity",
      "stacking",         "on_expire",        "grants",       "on_resume",
      "on_removed_early", "survives_respawn", "immunity_from"};
  if (const Node* period = definition.body->find("period")) {
    diagnostics.error(period->location,
                      "an instant effect cannot have a period; give it a duration, or "
                      "\"duration: infinite\"");
  }
  for (const std::string_view key : kNeedDuration) {
    const Node* value = definition.body->find(key);
    if (value == nullptr || value->is_null() || (value->is_list() && value->items.empty()))
      continue;
    diagnostics.warning(
        value->location,
        std::string(key) + " does nothing on an instant effect; give it a duration");
  }
}

void check_cost_and_cooldown(const sim::GameplayAbility& ability, const Definition& definition,
                             Draft& draft) {
  if (ability.cost && !draft.pack[ability.cost].is_instant()) {
    draft.diagnostics.error(definition.place_of("cost"),
                            "its cost " + in_quotes(draft.pack[ability.cost].name) +
                                " is not instant, so what it takes would come back; remove that "
                                "effect's duration");
  }
  const Node* written = ability.cooldown ? draft.effects[ability.cooldown.value].body : nullptr;
  if (written == nullptr) return;
  const sim::GameplayEffect& cooldown = draft.pack[ability.cooldown];
  const Node* tags = written->find("granted_tags");
  if (tags == nullptr || (tags->items.empty() && !tags->is_scalar())) {
    draft.diagnostics.error(definition.place_of("cooldown"),
                            "its cooldown " + in_quotes(cooldown.name) +
                                " grants no tag, so it would never hold the ability back; give "
                                "that effect granted_tags");
  } else if (written->find("duration") == nullptr) {
    draft.diagnostics.error(definition.place_of("cooldown"),
                            "its cooldown " + in_quotes(cooldown.name) +
                                " is instant, so it grants no tag; give that effect a duration");
  }
}

}  // namespace

void check_effects(Draft& draft) {
  const std::vector<std::string> pools = find_pools(draft.pack);
  for (std::size_t i = 0; i < draft.pack.effects.size(); ++i) {
    const sim::GameplayEffect& effect = draft.pack.effects[i];
    const Definition& definition = draft.effects[i];
    if (definition.body == nullptr) continue;
    const Diagnostics::OwnerScope owner(draft.diagnostics, definition.name);
    check_groups(effect, definition, draft.diagnostics);
    if (definition.body->find("duration") == nullptr) {
      check_instant_effect(definition, draft.diagnostics);
    } else if (definition.body->find("period") == nullptr) {
      check_held_modifiers(effect, definition, pools, draft);
      if (effect.executions.empty()) continue;
      draft.diagnostics.warning(definition.place_of("executions"),
                                "executions run only in an instant or periodic effect; give it a "
                                "period, or no duration");
    }
  }
  for (std::size_t i = 0; i < draft.pack.abilities.size(); ++i) {
    const Diagnostics::OwnerScope owner(draft.diagnostics, draft.abilities[i].name);
    check_cost_and_cooldown(draft.pack.abilities[i], draft.abilities[i], draft);
  }
}

}  // namespace gasworks::content
