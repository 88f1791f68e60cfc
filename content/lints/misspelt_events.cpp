// Events that are awaited and never sent, where one just like them is. Any other may come from the
// admin API (rule B9).
#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "content/lints/lints.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

std::vector<bool> find_sent_events(const StepsByAbility& steps, const Draft& draft) {
  std::vector<bool> sent = tags_mentioned(draft, {Purpose::kNotifies, Purpose::kUsedOutside});
  const auto note = [&sent](sim::TagId tag) {
    if (tag) sent[tag.value] = true;
  };
  const auto& [joined, left, returned, kill, captured, time_limit, score_limit] =
      draft.pack.match.events;
  for (const sim::TagId event : {joined, left, returned, kill, captured, time_limit, score_limit})
    note(event);
  for (const sim::Attribute& attribute : draft.pack.attributes) {
    note(attribute.rules.event_at_min);
    note(attribute.meta.event);
    note(attribute.meta.source_event);
  }
  for (const sim::Item& item : draft.pack.items) {
    for (const sim::ItemAttribute& attribute : item.attributes) note(attribute.rules.event_at_min);
  }
  for (const std::vector<StepView>& ability : steps) {
    for (const StepView& step : ability) {
      if (const auto* tag = step.argument<sim::TagId>(sim::Use::kSendsEvent)) note(*tag);
    }
  }
  return sent;
}

// A letter added, dropped or changed, or two neighbours swapped.
bool are_one_slip_apart(std::string a, std::string b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  a.erase(a.begin(), a.begin() + start);
  b.erase(b.begin(), b.begin() + start);
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.pop_back();
    b.pop_back();
  }
  return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b == std::string{a[1], a[0]});
}

struct SentEvents {
  std::vector<bool> exactly;
  std::vector<bool> with_children;
  // With their parents. They have had a warning of their own.
  std::vector<bool> unheard_notifies;
  Draft& draft;

  void check(sim::TagId awaited, bool exact, const Location& place,
             const std::string& owner) const {
    if (!awaited || (exact ? exactly : with_children)[awaited.value]) return;
    const std::string& name = draft.pack[awaited].name;
    const auto warn = [&](const std::string& hint) {
      draft.diagnostics.add(
          {Severity::kWarning, place, owner, "nothing sends the event " + in_quotes(name) + hint});
    };
    if (with_children[awaited.value]) {
      if (!unheard_notifies[awaited.value]) warn(", only its children; add exact: false");
      return;
    }
    if (!draft.diagnostics.may_search(name, exactly.size())) return;
    for (std::size_t i = 0; i < exactly.size(); ++i) {
      const std::string& other = draft.pack.tags[i].name;
      if (with_children[i] && !unheard_notifies[i] &&
          are_one_slip_apart(sim::fold_case(name), sim::fold_case(other))) {
        return warn("; did you mean " + in_quotes(other) + '?');
      }
    }
  }
};

}  // namespace

void lint_awaited_events(const StepsByAbility& steps, const std::vector<bool>& unheard_notifies,
                         Draft& draft) {
  const std::vector<bool> exactly = find_sent_events(steps, draft);
  const SentEvents sent{exactly, with_parents(exactly, draft.pack),
                        with_parents(unheard_notifies, draft.pack), draft};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const sim::GameplayAbility& ability = draft.pack.abilities[i];
    for (const sim::AbilityTrigger& trigger : ability.triggers) {
      if (trigger.kind != sim::AbilityTrigger::Kind::kEvent) continue;
      sent.check(trigger.tag, false, draft.abilities[i].location, ability.name);
    }
    for (const StepView& step : steps[i]) {
      const Origin& origin = draft.step_origins[step.id.value];
      if (const auto* tag = step.argument<sim::TagId>(sim::Use::kHearsEvent)) {
        const bool* exact = step.argument<bool>("exact");
        sent.check(*tag, exact != nullptr && *exact, origin.location, origin.owner);
      } else if (const auto* tags = step.argument<sim::TagList>(sim::Use::kHearsEvent)) {
        for (const sim::TagId each : *tags) sent.check(each, false, origin.location, origin.owner);
      }
    }
  }
}

}  // namespace gasworks::content
