#include "content/sections/cost_and_cooldown.h"

#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/limits.h"

namespace gasworks::content {
namespace {

constexpr std::string_view kCostPrefix = "Cost.";

bool implies_cooldown(const Node& node) {
  return node.is_map() || parse_number(node.text).has_value();
}

void declare_implied_effect(const std::string& name, const Node& value, Draft& draft) {
  if (draft.effects.define({name, value.location}, draft.diagnostics)) {
    draft.pack.effects.push_back({name});
  }
}

// No id if the name could not be declared, which has been reported.
sim::EffectId implied_effect(std::string_view prefix, const sim::GameplayAbility& ability,
                             const Draft& draft) {
  const std::optional<std::size_t> index = draft.effects.find(std::string(prefix) + ability.name);
  return index && draft.effects[*index].body == nullptr ? sim::EffectId::at(*index)
                                                        : sim::EffectId{};
}

sim::Formula negated(sim::Formula amount, sim::Pack& pack) {
  amount.constant = -amount.constant;
  if (amount.program) {
    sim::FormulaProgram& program = pack.programs[amount.program.value];
    program.code.push_back({sim::Op::kNegate});
    program.source = "-(" + program.source + ')';
  }
  return amount;
}

Slot as_implied_cost(sim::GameplayAbility& ability) {
  return as_map<sim::Formula>(
      [](sim::Formula& amount) { return as_formula(amount); },
      [&ability](const sim::Formula& amount, const Node& key, Draft& draft) {
        sim::Modifier modifier{.magnitude = negated(amount, draft.pack)};
        as_attribute(modifier.attribute).read(key, draft);
        ability.cost = implied_effect(kCostPrefix, ability, draft);
        if (ability.cost) draft.pack.effects[ability.cost.value].modifiers.push_back(modifier);
      });
}

struct ImpliedCooldown {
  sim::Formula duration;
  std::int32_t charges = 1;
  sim::TagList tags;
  sim::RespawnPolicy on_respawn = sim::RespawnPolicy::kRemoveUnlessStored;
};

Slot as_cooldown_values(ImpliedCooldown& cooldown) {
  return as_record({
      {"duration", as_formula(cooldown.duration, kNotNegative), "In seconds.",
       Need::kRequiredShorthand},
      {"charges", as_whole_number(cooldown.charges, {1, sim::kMaxStacks}),
       "How many uses it holds. They come back one after another. Default: 1."},
      {"tags", as_tags(cooldown.tags, Purpose::kGrantsTag),
       "More tags that it grants, to share it with other abilities."},
      {"survives_respawn", as_survival(cooldown.on_respawn),
       "A respawn does not clear it. Default: only if it is long enough to be stored."},
  });
}

void fill_cooldown(const ImpliedCooldown& cooldown, const Node& node, sim::GameplayEffect& effect,
                   Draft& draft) {
  effect.duration_policy = sim::DurationPolicy::kTimed;
  effect.duration = cooldown.duration;
  effect.on_respawn = cooldown.on_respawn;
  if (const sim::TagId tag = draft.tag(effect.name, node.location, Purpose::kGrantsTag)) {
    effect.granted_tags.push_back(tag);
  }
  effect.granted_tags.insert(effect.granted_tags.end(), cooldown.tags.begin(), cooldown.tags.end());
  if (cooldown.charges == 1) return;
  effect.stacking = {.by = sim::Stacking::By::kTarget,
                     .limit = cooldown.charges,
                     .duration = sim::Stacking::DurationOnApply::kKeep,
                     .expiry = sim::Stacking::Expiry::kRemoveOne,
                     .grant_tags_at = cooldown.charges};
}

Slot as_named_cooldown(sim::GameplayAbility& ability) {
  const Slot effect = as_effect(ability.cooldown);
  return {
      effect.form, [read = effect.read](const Node& node, Draft& draft) {
        if (draft.effects.find(node.text) || node.text.find_first_of("(*/+") == std::string::npos) {
          read(node, draft);
        } else {
          draft.diagnostics.error(node.location,
                                  "a formula goes under a key: cooldown: "
                                  "{duration: " +
                                      in_quotes(node.text) + '}');
        }
      }};
}

}  // namespace

void declare_cost_and_cooldown(const Entry& ability, Draft& draft) {
  if (const Node* cost = ability.value.find("cost"); cost != nullptr && cost->is_map()) {
    declare_implied_effect(std::string(kCostPrefix) + ability.key.text, *cost, draft);
  }
  if (const Node* time = ability.value.find("cooldown");
      time != nullptr && implies_cooldown(*time)) {
    const std::string name = std::string(kCooldownPrefix) + ability.key.text;
    declare_implied_effect(name, *time, draft);
    draft.tags.declare(name, time->location, draft.diagnostics);
  }
}

Slot as_cost(sim::GameplayAbility& ability) {
  return as_either([](const Node& node) { return node.is_scalar(); }, as_effect(ability.cost),
                   as_implied_cost(ability));
}

Slot as_cooldown(sim::GameplayAbility& ability) {
  Slot implied = as_new<ImpliedCooldown>(
      as_cooldown_values, [&ability](ImpliedCooldown& cooldown, const Node& node, Draft& draft) {
        const sim::EffectId id = implied_effect(kCooldownPrefix, ability, draft);
        if (!id) return;
        fill_cooldown(cooldown, node, draft.pack.effects[id.value], draft);
        if (cooldown.duration.program || cooldown.duration.constant > 0) ability.cooldown = id;
      });
  return as_either(implies_cooldown, std::move(implied), as_named_cooldown(ability));
}

}  // namespace gasworks::content
