// Caller values that an effect needs and is not given, or is given and never reads (rule E14).
#include <algorithm>

#include "content/lints/lints.h"
#include "sim/core/list.h"
#include "sim/pack/link.h"

namespace gasworks::content {
namespace {

void warn_of_unpaired_callers(Draft& draft) {
  using enum Purpose;
  const std::vector<bool> set = tags_mentioned(draft, {kSetsCaller, kUsedOutside});
  const std::vector<bool> read = tags_mentioned(draft, {kNeedsCaller, kMayReadCaller});
  for (const Mention& mention : draft.mentions) {
    const bool never_set = mention.purpose == kNeedsCaller && !set[mention.id];
    if (!never_set && (mention.purpose != kSetsCaller || read[mention.id])) continue;
    const sim::TagId tag{mention.id};
    draft.diagnostics.add(
        {Severity::kWarning, mention.location, mention.owner,
         "the caller value " + in_quotes(draft.pack[tag].name) +
             (never_set ? " is never set, so the effect is refused" : " is set but never read") +
             nearest_marked_tag(tag, never_set ? set : read, draft)});
  }
}

sim::TagList callers_needed_by(const sim::GameplayEffect& effect, const sim::Pack& pack) {
  sim::TagList needed;
  for (const sim::Formula* formula : sim::formulas_of(effect)) {
    if (!formula->program) continue;
    for (const sim::Instruction& instruction : pack[formula->program].code) {
      if (instruction.op == sim::Op::kCaller) needed.push_back(instruction.tag);
    }
  }
  std::ranges::sort(needed);
  needed.erase(std::unique(needed.begin(), needed.end()), needed.end());
  return needed;
}

// Of values that are set elsewhere: the others have had their warning.
void warn_of_callers_left_out(const StepView& step, const sim::GameplayAbility& ability,
                              const std::vector<sim::TagList>& needed_by_effect,
                              const std::vector<bool>& set_somewhere, Draft& draft) {
  const auto* given = step.argument<std::vector<sim::CallerFormula>>("caller");
  if (given == nullptr) return;
  const Origin& origin = draft.step_origins[step.id.value];
  for (const sim::EffectId effect : effects_of(step, ability, draft)) {
    const sim::TagList& needed = needed_by_effect[effect.value];
    draft.copies.spend(needed.size(), origin.location);
    draft.work.spend(needed.size() * given->size(), origin.location);
    for (const sim::TagId tag : needed) {
      if (!set_somewhere[tag.value] || sim::find_by(*given, &sim::CallerFormula::tag, tag))
        continue;
      draft.diagnostics.add({Severity::kWarning, origin.location, origin.owner,
                             in_quotes(draft.pack[effect].name) + " needs the caller value " +
                                 in_quotes(draft.pack[tag].name) +
                                 ", which this step never sets, so the effect is refused"});
    }
  }
}

}  // namespace

void lint_callers(const StepsByAbility& steps, Draft& draft) {
  warn_of_unpaired_callers(draft);
  const std::vector<bool> set =
      tags_mentioned(draft, {Purpose::kSetsCaller, Purpose::kUsedOutside});
  std::vector<sim::TagList> needed;
  needed.reserve(draft.pack.effects.size());
  for (const sim::GameplayEffect& effect : draft.pack.effects)
    needed.push_back(callers_needed_by(effect, draft.pack));
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (const StepView& step : steps[i]) {
      warn_of_callers_left_out(step, draft.pack.abilities[i], needed, set, draft);
    }
  }
}

}  // namespace gasworks::content
