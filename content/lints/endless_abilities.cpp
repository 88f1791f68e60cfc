// Abilities that stay active, and that nothing in the pack ever ends (rule B6).
#include <algorithm>

#include "content/lints/lints.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

// Why it does not run out of steps; empty if it does.
std::string what_keeps_active(const sim::GameplayAbility& ability,
                              std::span<const StepView> steps) {
  if (ability.stay_active) return "it has stay_active";
  for (const StepView& step : steps) {
    if (step.traits.endless_with.empty()) continue;
    return "its " + std::string(step.kind) + " has " + std::string(step.traits.endless_with);
  }
  return {};
}

bool ends_itself(const sim::GameplayAbility& ability, std::span<const StepView> steps) {
  const auto ends = [&ability](const StepView& step) {
    // A commit that comes round again cancels once it cannot be paid.
    const bool runs_dry = step.traits.commits && step.in_task && (ability.cost || ability.cooldown);
    return step.traits.ends || step.traits.may_end || runs_dry;
  };
  return !ability.cancel_if.empty() || ability.retrigger || std::ranges::any_of(steps, ends) ||
         sim::find_by(ability.triggers, &sim::AbilityTrigger::kind,
                      sim::AbilityTrigger::Kind::kTagPresent) != nullptr;
}

// Those that an effect or an item takes back, which cancels them (rules B12 and E15).
std::vector<bool> find_lent_abilities(const sim::Pack& pack) {
  std::vector<bool> lent(pack.abilities.size());
  const auto note = [&lent](const std::vector<sim::GrantedAbility>& grants) {
    for (const sim::GrantedAbility& grant : grants) {
      if (grant.removal == sim::RemovalPolicy::kCancel) lent[grant.ability.value] = true;
    }
  };
  for (const sim::GameplayEffect& effect : pack.effects) note(effect.grants);
  for (const sim::Item& item : pack.items) note(item.abilities);
  return lent;
}

bool is_cancelled_by_another(const sim::GameplayAbility& ability, const Location& place,
                             Draft& draft) {
  const sim::Pack& pack = draft.pack;
  return !ability.tags.empty() &&
         std::ranges::any_of(pack.abilities, [&](const sim::GameplayAbility& other) {
           draft.work.spend(1 + ability.tags.size() * other.cancels.size(), place);
           return (&other != &ability || ability.instancing == sim::Instancing::kPerExecution) &&
                  sim::any_tag_matches(pack.tags, ability.tags, other.cancels);
         });
}

}  // namespace

void lint_endless_abilities(const StepsByAbility& steps, Draft& draft) {
  const std::vector<bool> lent = find_lent_abilities(draft.pack);
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const sim::GameplayAbility& ability = draft.pack.abilities[i];
    const bool is_passive = ability.activate_on == sim::ActivateOn::kGrant;
    const std::string why = what_keeps_active(ability, steps[i]);
    if (why.empty() || is_passive || lent[i] || ends_itself(ability, steps[i]) ||
        is_cancelled_by_another(ability, draft.abilities[i].location, draft)) {
      continue;
    }
    draft.diagnostics.add({Severity::kWarning, draft.abilities[i].location, ability.name,
                           "it can never end: " + why +
                               ", and no end step, cancel_if or other ability's cancels stops it"});
  }
}

}  // namespace gasworks::content
