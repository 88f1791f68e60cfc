// The key `effects` (rules E1 to E16).
#include "content/diagnostics/spelling.h"
#include "content/sections/ability_sets.h"
#include "content/sections/inheritance.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/limits.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

std::vector<Key> modifier_keys(sim::Modifier& modifier) {
  return {
      {"attribute", as_attribute(modifier.attribute), "The attribute to change.", Need::kRequired},
      {"op",
       as_choice(modifier.op,
                 {"add", "multiply", "divide", "multiply_compound", "add_final", "override"}),
       "How it changes. Default: add."},
      {"magnitude", as_formula(modifier.magnitude), "By how much.", Need::kRequired},
      {"group", as_word(modifier.group), "Of held modifiers in one group, the strongest counts."},
  };
}

Slot as_modifier(sim::Modifier& modifier) { return as_record(modifier_keys(modifier)); }

Slot as_execution_modifier(sim::Modifier& modifier) {
  std::vector<Key> keys = modifier_keys(modifier);
  keys.push_back(
      {"to", as_choice(modifier.to, {"source", "target"}), "Whose attribute. Default: target."});
  return as_record(std::move(keys));
}

Slot as_execution(sim::Execution& execution) {
  Slot record = as_record({
      {"let", as_variables(execution.let), "Named values, worked out in order and once."},
      {"when", as_formula(execution.when), "It does nothing unless this holds."},
      {"modifiers", as_list(execution.modifiers, as_execution_modifier), "Changes of base values."},
      {"effects", as_effects(execution.effects), "Effects that it applies to the target."},
  });
  return then(std::move(record), [](const Node&, Draft& draft) { draft.scope.let_values.clear(); });
}

Slot as_stacking(sim::Stacking& stacking) {
  using By = sim::Stacking::By;
  Slot record = as_record({
      {"by", as_choice(stacking.by, {"target", "source"}, By::kTarget),
       "Whether all applications merge, or those of one source. Default: target."},
      {"limit", as_whole_number(stacking.limit, {0, sim::kMaxStacks}),
       "The most stacks. Default: 0, which is no limit."},
      {"duration", as_choice(stacking.duration, {"refresh", "keep", "extend"}),
       "What a further application does to the time left. Default: refresh."},
      {"period", as_choice(stacking.period, {"reset", "keep"}),
       "What a further application does to the period. Default: reset."},
      {"expiry", as_choice(stacking.expiry, {"clear", "remove_one", "refresh"}),
       "What happens when the time runs out. Default: clear."},
      {"overflow", as_effects(stacking.overflow),
       "Effects applied when the stack is already full."},
      {"deny_overflow", as_flag(stacking.deny_overflow), "An overflow restarts no clock."},
      {"clear_on_overflow", as_flag(stacking.clear_on_overflow), "An overflow removes the effect."},
      {"grant_tags_at", as_whole_number(stacking.grant_tags_at, {1, sim::kMaxStacks}),
       "Its granted_tags are held only from this many stacks on. Default: 1."},
  });
  return then(std::move(record), [&stacking](const Node&, Draft&) {
    if (stacking.by == By::kNone) stacking.by = By::kTarget;
  });
}

// No formula starts like this, so a misspelling gets the right suggestion.
bool means_infinite(const Node& node) {
  const std::string text = sim::fold_case(node.text);
  return text.starts_with(".inf") ||
         (text.starts_with("inf") && text.find('(') == std::string::npos);
}

Slot as_effect_duration(sim::GameplayEffect& effect) {
  Slot seconds = then(as_formula(effect.duration, kNotNegative), [&effect](const Node&, Draft&) {
    effect.duration_policy = sim::DurationPolicy::kTimed;
  });
  return as_either(means_infinite,
                   as_choice(effect.duration_policy, {"infinite"}, sim::DurationPolicy::kInfinite),
                   std::move(seconds));
}

Slot as_effect_definition(sim::GameplayEffect& effect) {
  constexpr Bounds kPeriods{.min = sim::to_seconds(sim::kShortestPeriod)};
  Slot record = as_record({
      extends_key(),
      {"duration", as_effect_duration(effect), "Seconds, or infinite. Without it, it is instant."},
      {"period", as_formula(effect.period, kPeriods), "Seconds between its executions."},
      {"execute_on_application", as_flag(effect.execute_on_application),
       "A periodic effect also acts as it is applied. Default: true."},
      {"on_resume", as_choice(effect.on_resume, {"keep", "reset", "execute"}),
       "What its period does when active_if holds again. Default: keep."},
      {"modifiers", as_list(effect.modifiers, as_modifier), "Its changes to attributes."},
      {"executions", as_list(effect.executions, as_execution), "Calculations run as it executes."},
      {"tags", as_tags(effect.tags, Purpose::kLabelsEffect), "Tags that describe the effect."},
      {"granted_tags", as_tags(effect.granted_tags, Purpose::kGrantsTag),
       "Tags that its target holds while it is active."},
      {"blocks", as_tags(effect.blocks, Purpose::kTestsAbilityLabel),
       "Abilities with these tags are refused while it is active."},
      {"cues", as_tags(effect.cues), "Cues that clients show for it."},
      {"apply_if", as_query(effect.apply_if), "It is refused unless the target's tags meet this."},
      {"active_if", as_query(effect.active_if), "It is inhibited while this does not hold."},
      {"remove_if", as_query(effect.remove_if), "It is removed when this comes to hold."},
      {"immunity", as_query(effect.immunity, Purpose::kTestsEffectLabel),
       "Effects that match this are refused while it is active."},
      {"immunity_from", as_query(effect.immunity_from, Purpose::kOther),
       "Effects whose source matches this are refused. With immunity, both must match."},
      {"removes_effects", as_query(effect.removes_effects, Purpose::kTestsEffectLabel),
       "The target's other effects that match this are removed as it is applied."},
      {"chance", as_formula(effect.chance, {0, 1}), "How likely it is to apply. Default: 1."},
      {"survives_respawn", as_survival(effect.on_respawn),
       "A respawn does not remove it. Default: only if it is a cooldown long enough to be stored."},
      {"stacking", as_stacking(effect.stacking), "Merges its applications into one instance."},
      {"on_apply", as_effects(effect.on_apply), "Effects applied after it."},
      {"on_expire", as_effects(effect.on_expire), "Effects applied when it runs out."},
      {"on_removed_early", as_effects(effect.on_removed_early),
       "Effects applied when it ends any other way."},
      {"grants", as_lent_abilities(effect.grants), "Abilities that it lends while it is active."},
  });
  return within(Scope::Kind::kEffect, std::move(record));
}

}  // namespace

Section effects_section() {
  return definitions<sim::GameplayEffect>(
      "effects", "Gameplay effects.", &Draft::effects,
      [](Draft & draft) -> auto& { return draft.pack.effects; }, as_effect_definition);
}

}  // namespace gasworks::content
