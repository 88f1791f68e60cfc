// Tags that are tested and that nothing has, and containers that are named and not defined.
#include "content/diagnostics/spelling.h"
#include "content/lints/lints.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

void warn_of_unmatched(Purpose test, const std::vector<bool>& had, std::string_view but,
                       Draft& draft) {
  std::vector<bool> settled = with_parents(had, draft.pack);
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose != test || settled[mention.id]) continue;
    settled[mention.id] = true;  // One warning a tag is enough.
    const sim::TagId tag{mention.id};
    draft.diagnostics.add({Severity::kWarning, mention.location, mention.owner,
                           "the tag " + in_quotes(draft.pack[tag].name) + " is tested but " +
                               std::string(but) + nearest_marked_tag(tag, had, draft)});
  }
}

void warn_of_unknown_containers(Draft& draft) {
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose != Purpose::kUsesContainer) continue;
    const sim::TagId tag{mention.id};
    const auto& containers = draft.pack[mention.ability].containers;
    draft.work.spend(containers.size(), mention.location);
    if (sim::find_by(containers, &sim::EffectContainer::tag, tag) != nullptr) continue;
    NearestName nearest(draft.pack[tag].name);
    if (draft.diagnostics.may_search(draft.pack[tag].name, containers.size())) {
      for (const sim::EffectContainer& other : containers) {
        nearest.consider(draft.pack[other.tag].name);
      }
    }
    draft.diagnostics.add({Severity::kWarning, mention.location, mention.owner,
                           "this applies nothing, as the ability has no container " +
                               in_quotes(draft.pack[tag].name) + nearest.hint()});
  }
}

}  // namespace

void lint_tags(Draft& draft) {
  using enum Purpose;
  const std::vector<bool> held = tags_mentioned(draft, {kGrantsTag, kUsedOutside});
  const std::vector<bool> on_effects =
      tags_mentioned(draft, {kGrantsTag, kLabelsEffect, kUsedOutside});
  warn_of_unmatched(kTestsHeldTag, held, "never granted", draft);
  warn_of_unmatched(kTestsEffectLabel, on_effects, "never granted, and no effect has it", draft);
  warn_of_unmatched(kTestsAbilityLabel, tags_mentioned(draft, {kLabelsAbility}),
                    "no ability has it in its tags", draft);
  warn_of_unknown_containers(draft);
}

}  // namespace gasworks::content
