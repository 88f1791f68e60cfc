// Warns of what is legal, and in GAS fails silently. A correct pack earns no warning.
#pragma once

#include "server/content/draft/draft.h"
#include "server/content/lints/step_view.h"

namespace gasworks::content {

// The draft must have no error.
void find_likely_mistakes(Draft& draft);

// Its parts.
void lint_tags(Draft& draft);
void lint_callers(const StepsByAbility& steps, Draft& draft);
void lint_notifies(const StepsByAbility& steps, Draft& draft);
void lint_endless_abilities(const StepsByAbility& steps, Draft& draft);
void lint_loops(const StepsByAbility& steps, Draft& draft);

// As step_view.h's, out of the pack's allowances: any number of steps may name one long container.
std::vector<sim::EffectId> effects_of(const StepView& step, const sim::GameplayAbility& ability,
                                      Draft& draft);
// For each tag, whether it is mentioned for one of these purposes.
std::vector<bool> tags_mentioned(const Draft& draft, std::initializer_list<Purpose> purposes);
// As NearestName's suggestion among the marked tags, but never a list of them.
std::string nearest_marked_tag(sim::TagId tag, const std::vector<bool>& marked, const Draft& draft);

}  // namespace gasworks::content
