// Warns of what is legal, and in GAS fails silently. A correct pack earns no warning.
#pragma once

#include "content/draft/draft.h"
#include "content/lints/step_view.h"

namespace gasworks::content {

// The draft must have no error.
void find_likely_mistakes(Draft& draft);

// The same for spawns and routes. It builds meshes, which takes time.
void find_unreachable_places(Draft& draft);

// An error, but one that a replay of an earlier release may hold, and so not a check.
void refuse_large_counts(Draft& draft);

// The parts of find_likely_mistakes.
void lint_tags(Draft& draft);
void lint_callers(const StepsByAbility& steps, Draft& draft);
// Returns, for each tag, whether it warned of it.
std::vector<bool> lint_notifies(const StepsByAbility& steps, Draft& draft);
void lint_awaited_events(const StepsByAbility& steps, const std::vector<bool>& unheard_notifies,
                         Draft& draft);
void lint_idle_steps(const StepsByAbility& steps, Draft& draft);
void lint_endless_abilities(const StepsByAbility& steps, Draft& draft);
void lint_loops(const StepsByAbility& steps, Draft& draft);

// As step_view.h's, out of the pack's allowances: any number of steps may name one long container.
std::vector<sim::EffectId> effects_of(const StepView& step, const sim::GameplayAbility& ability,
                                      Draft& draft);
// For each tag, whether it is mentioned for one of these purposes.
std::vector<bool> tags_mentioned(const Draft& draft, std::initializer_list<Purpose> purposes);
// A tag matches its parents too (rule G1).
std::vector<bool> with_parents(std::vector<bool> tags, const sim::Pack& pack);
// As NearestName's suggestion among the marked tags, but never a list of them.
std::string nearest_marked_tag(sim::TagId tag, const std::vector<bool>& marked, const Draft& draft);

}  // namespace gasworks::content
