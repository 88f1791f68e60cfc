// Montage notifies that nothing hears (rules M2 and B9).
#include <algorithm>
#include <set>
#include <utility>

#include "content/lints/lints.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

// Who would react to an event, whichever montage sends it.
struct Hearers {
  std::vector<bool> exactly;
  std::vector<bool> with_children;

  bool hear(sim::TagId event, const sim::Pack& pack) const {
    for (sim::TagId tag = event; tag; tag = pack[tag].parent) {
      if (with_children[tag.value]) return true;
    }
    return exactly[event.value];
  }
};

Hearers find_hearers(const StepsByAbility& steps, const sim::Pack& pack) {
  Hearers hearers{std::vector<bool>(pack.tags.size()), std::vector<bool>(pack.tags.size())};
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (const sim::AbilityTrigger& trigger : pack.abilities[i].triggers) {
      if (trigger.kind == sim::AbilityTrigger::Kind::kEvent) {
        hearers.with_children[trigger.tag.value] = true;
      }
    }
    for (const StepView& step : steps[i]) {
      const auto* tag = step.argument<sim::TagId>(sim::Use::kHearsEvent);
      if (tag == nullptr || !*tag) continue;
      const bool* exact = step.argument<bool>("exact");
      (exact != nullptr && *exact ? hearers.exactly : hearers.with_children)[tag->value] = true;
    }
  }
  return hearers;
}

// A list that only applies the container named by the event does nothing for any other event.
bool only_applies_containers(const sim::Pin& on_event, const sim::Pack& pack) {
  return std::ranges::all_of(view_list(pack, on_event.first), [](const StepView& step) {
    const auto* container = step.argument<sim::TagId>(sim::Use::kContainer);
    return container != nullptr && !*container;
  });
}

// Pairs of a montage and one of its own events, to which some ability that plays it reacts.
using HeardNotifies = std::set<std::pair<sim::MontageId, sim::TagId>>;

void note_what_it_hears(const StepView& play, const sim::GameplayAbility& ability, Draft& draft,
                        HeardNotifies& heard) {
  const auto* montage = play.argument<sim::MontageId>();
  const auto* events = play.argument<sim::TagList>(sim::Use::kHearsEvent);
  const auto* on_event = play.on_event();
  if (montage == nullptr || !*montage || events == nullptr || on_event == nullptr ||
      !on_event->first)
    return;
  const sim::Pack& pack = draft.pack;
  const auto& notifies = pack[*montage].notifies;
  const Location& place = draft.step_origins[play.id.value].location;
  draft.copies.spend(notifies.size(), place);
  draft.work.spend(notifies.size() * (events->size() + ability.containers.size()), place);
  const bool needs_container = only_applies_containers(*on_event, pack);
  for (const sim::MontageNotify& notify : notifies) {
    if (!events->empty() && !sim::any_tag_matches(pack.tags, {&notify.event, 1}, *events)) continue;
    if (!needs_container ||
        sim::find_by(ability.containers, &sim::EffectContainer::tag, notify.event) != nullptr) {
      heard.emplace(*montage, notify.event);
    }
  }
}

}  // namespace

std::vector<bool> lint_notifies(const StepsByAbility& steps, Draft& draft) {
  const Hearers hearers = find_hearers(steps, draft.pack);
  HeardNotifies heard;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (const StepView& step : steps[i])
      note_what_it_hears(step, draft.pack.abilities[i], draft, heard);
  }
  const std::vector<bool> sent = tags_mentioned(draft, {Purpose::kNotifies});
  std::vector<bool> awaited = tags_mentioned(draft, {Purpose::kDefinesContainer});
  for (std::size_t i = 0; i < awaited.size(); ++i) {
    awaited[i] = (awaited[i] || hearers.exactly[i] || hearers.with_children[i]) && !sent[i];
  }
  std::vector<bool> unheard(sent.size());
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose != Purpose::kNotifies) continue;
    const sim::TagId event{mention.id};
    const std::optional<std::size_t> montage = draft.montages.find(mention.owner);
    if (!montage || heard.contains({sim::MontageId::at(*montage), event}) ||
        hearers.hear(event, draft.pack))
      continue;
    unheard[event.value] = true;
    draft.diagnostics.add({Severity::kWarning, mention.location, mention.owner,
                           "nothing hears the notify " + in_quotes(draft.pack[event].name) +
                               ": no trigger, wait_event, on_event or container takes it" +
                               nearest_marked_tag(event, awaited, draft)});
  }
  return unheard;
}

}  // namespace gasworks::content
