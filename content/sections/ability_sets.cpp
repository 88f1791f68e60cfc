// The key `ability_sets` (rules B12 and E15).
#include "content/sections/ability_sets.h"

#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/limits.h"

namespace gasworks::content {
namespace {

constexpr Bounds kAbilityLevels{0, sim::kMaxAbilityLevel};

std::vector<Key> grant_keys(sim::GrantedAbility& grant, Slot level) {
  return {
      {"ability", as_ability(grant.ability), "The ability to give.", Need::kRequiredShorthand},
      {"level", std::move(level), "Its level. Default: 1."},
      {"input", as_tag(grant.input), "The input tag that activates it."},
  };
}

Slot as_lasting_grant(sim::GrantedAbility& grant) {
  Slot level = as_new<std::int32_t>(
      [](std::int32_t& number) { return as_whole_number(number, kAbilityLevels); },
      [&grant](std::int32_t number, const Node&, Draft&) {
        grant.level = sim::formula_constant(number);
      });
  return as_record(grant_keys(grant, std::move(level)));
}

Key removal_key(sim::RemovalPolicy& removal) {
  return {"removal", as_choice(removal, {"cancel", "after_end", "keep"}),
          "What becomes of it when the effect goes. Default: cancel."};
}

Slot as_lent_ability(sim::GrantedAbility& grant) {
  std::vector<Key> keys = grant_keys(grant, as_formula(grant.level, kAbilityLevels));
  keys.push_back(removal_key(grant.removal));
  return as_record(std::move(keys));
}

struct LentSet {
  const Loadout* loadout = nullptr;
  sim::RemovalPolicy removal = sim::RemovalPolicy::kCancel;
};

Slot as_lent_set(LentSet& set) {
  const auto take = [&set](std::size_t index, const Node& name, Draft& draft) {
    set.loadout = &draft.ability_set_loadouts[index];
    draft.copies.spend(set.loadout->abilities.size(), name.location);
  };
  return as_record({{"ability_set", as_name_in(&Draft::ability_sets, take),
                     "A set whose abilities are all given.", Need::kRequired},
                    removal_key(set.removal)});
}

void lend_set(const LentSet& set, std::vector<sim::GrantedAbility>& grants, const Node& node,
              Diagnostics& diagnostics) {
  if (set.loadout == nullptr) return;
  if (!set.loadout->effects.empty()) {
    diagnostics.error(node.location,
                      "an effect can lend only a set of abilities, and this set has "
                      "effects; apply those with on_apply");
  }
  for (sim::GrantedAbility grant : set.loadout->abilities) {
    grant.removal = set.removal;
    grants.push_back(grant);
  }
}

std::vector<Key> own_loadout_keys(std::vector<sim::GrantedAbility>& abilities,
                                  std::vector<sim::EffectId>& effects) {
  return {{"abilities", as_list(abilities, as_lasting_grant), "The abilities that it gives."},
          {"effects", as_effects(effects), "The effects that it applies."}};
}

Slot as_ability_set(Loadout& set) {
  return as_record(own_loadout_keys(set.abilities, set.effects));
}

}  // namespace

std::vector<Key> loadout_keys(std::vector<sim::GrantedAbility>& abilities,
                              std::vector<sim::EffectId>& effects) {
  const auto fold = [&abilities, &effects](std::size_t index, const Node& name, Draft& draft) {
    const Loadout& set = draft.ability_set_loadouts[index];
    draft.copies.spend(set.abilities.size() + set.effects.size(), name.location);
    abilities.insert(abilities.end(), set.abilities.begin(), set.abilities.end());
    effects.insert(effects.end(), set.effects.begin(), set.effects.end());
  };
  std::vector<Key> keys = own_loadout_keys(abilities, effects);
  keys.insert(keys.begin(), Key{"ability_sets", as_each(as_name_in(&Draft::ability_sets, fold)),
                                "Sets whose abilities and effects it gives."});
  return keys;
}

Slot as_lent_abilities(std::vector<sim::GrantedAbility>& grants) {
  Slot set = as_new<LentSet>(as_lent_set, [&grants](LentSet& lent, const Node& node, Draft& draft) {
    lend_set(lent, grants, node, draft.diagnostics);
  });
  Slot ability = as_new<sim::GrantedAbility>(
      as_lent_ability,
      [&grants](sim::GrantedAbility& grant, const Node&, Draft&) { grants.push_back(grant); });
  return as_each(as_either([](const Node& node) { return node.find("ability_set") != nullptr; },
                           std::move(set), std::move(ability)));
}

Section ability_sets_section() {
  return definitions<Loadout>(
      "ability_sets", "Abilities and effects that are given, and taken back, together.",
      &Draft::ability_sets, [](Draft & draft) -> auto& { return draft.ability_set_loadouts; },
      as_ability_set);
}

}  // namespace gasworks::content
