#include "content/lints/lints.h"

#include "content/content_limits.h"
#include "content/diagnostics/spelling.h"
#include "sim/core/list.h"

namespace gasworks::content {

void find_likely_mistakes(Draft& draft) {
  const StepsByAbility steps = view_steps(draft.pack);
  lint_tags(draft);
  lint_callers(steps, draft);
  const std::vector<bool> unheard_notifies = lint_notifies(steps, draft);
  lint_awaited_events(steps, unheard_notifies, draft);
  lint_idle_steps(steps, draft);
  lint_endless_abilities(steps, draft);
  lint_loops(steps, draft);
  // Until it is called, what one says has not been read.
  for (const auto& [names, templates] : {std::pair{&draft.formulas, &draft.formula_templates},
                                         {&draft.step_lists, &draft.step_templates}}) {
    for (std::size_t i = 0; i < templates->size(); ++i) {
      if ((*templates)[i].is_used) continue;
      draft.diagnostics.warning(
          (*names)[i].location,
          "nothing calls the " + std::string(names->noun()) + ' ' + in_quotes((*names)[i].name));
    }
  }
}

std::vector<sim::EffectId> effects_of(const StepView& step, const sim::GameplayAbility& ability,
                                      Draft& draft) {
  const Location& place = draft.step_origins[step.id.value].location;
  draft.work.spend(ability.containers.size(), place);
  std::vector<sim::EffectId> effects = effects_of(step, ability);
  draft.copies.spend(effects.size(), place);
  return effects;
}

std::vector<bool> tags_mentioned(const Draft& draft, std::initializer_list<Purpose> purposes) {
  std::vector<bool> mentioned(draft.pack.tags.size());
  for (const Mention& mention : draft.mentions) {
    if (sim::contains(purposes, mention.purpose)) mentioned[mention.id] = true;
  }
  return mentioned;
}

// Parents come before their children in the table.
std::vector<bool> with_parents(std::vector<bool> tags, const sim::Pack& pack) {
  for (std::size_t i = tags.size(); i-- > 0;) {
    if (tags[i] && pack.tags[i].parent) tags[pack.tags[i].parent.value] = true;
  }
  return tags;
}

std::string nearest_marked_tag(sim::TagId tag, const std::vector<bool>& marked,
                               const Draft& draft) {
  if (draft.diagnostics.warning_count() >= ContentLimits::kDiagnostics ||
      !draft.diagnostics.may_search(draft.pack[tag].name, marked.size())) {
    return {};
  }
  NearestName nearest(draft.pack[tag].name);
  for (std::size_t i = 0; i < marked.size(); ++i) {
    if (marked[i] && !sim::tag_matches(draft.pack.tags, tag, sim::TagId::at(i))) {
      nearest.consider(draft.pack.tags[i].name);
    }
  }
  return nearest.name().empty() ? "" : nearest.hint();
}

}  // namespace gasworks::content
