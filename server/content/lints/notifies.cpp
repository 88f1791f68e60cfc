// Montage notifies that nothing hears (rules M2 and B9).
#include <algorithm>

#include "server/content/lints/lints.h"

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
bool play_reacts_to(sim::TagId event, const StepView& play, const sim::GameplayAbility& ability,
                    const sim::Pack& pack) {
  const auto* events = play.argument<sim::TagList>(sim::Use::kHearsEvent);
  const auto* on_event = play.argument<sim::Pin>("on_event");
  if (events == nullptr || on_event == nullptr) return false;
  if (!events->empty() && !sim::any_tag_matches(pack.tags, {&event, 1}, *events)) return false;
  return std::ranges::any_of(view_list(pack, on_event->first), [&](const StepView& step) {
    const auto* container = step.argument<sim::TagId>(sim::Use::kContainer);
    return container == nullptr || *container ||
           sim::find_by(ability.containers, &sim::EffectContainer::tag, event) != nullptr;
  });
}

// For each montage, the events of its own to which some ability that plays it reacts.
std::vector<sim::TagList> events_heard_by_players(const StepsByAbility& steps,
                                                  const sim::Pack& pack) {
  std::vector<sim::TagList> heard(pack.montages.size());
  for (std::size_t i = 0; i < steps.size(); ++i) {
    for (const StepView& step : steps[i]) {
      const auto* montage = step.argument<sim::MontageId>("montage");
      if (montage == nullptr || !*montage) continue;
      for (const sim::MontageNotify& notify : pack[*montage].notifies) {
        if (!sim::contains(heard[montage->value], notify.event) &&
            play_reacts_to(notify.event, step, pack.abilities[i], pack)) {
          heard[montage->value].push_back(notify.event);
        }
      }
    }
  }
  return heard;
}

}  // namespace

void lint_notifies(const StepsByAbility& steps, Draft& draft) {
  const Hearers hearers = find_hearers(steps, draft.pack);
  const std::vector<sim::TagList> heard = events_heard_by_players(steps, draft.pack);
  const std::vector<bool> sent = tags_mentioned(draft, {Purpose::kNotifies});
  std::vector<bool> awaited = tags_mentioned(draft, {Purpose::kDefinesContainer});
  for (std::size_t i = 0; i < awaited.size(); ++i) {
    awaited[i] = (awaited[i] || hearers.exactly[i] || hearers.with_children[i]) && !sent[i];
  }
  for (const Mention& mention : draft.mentions) {
    if (mention.purpose != Purpose::kNotifies) continue;
    const sim::TagId event{mention.id};
    const std::optional<std::size_t> montage = draft.montages.find(mention.owner);
    if (!montage || sim::contains(heard[*montage], event) || hearers.hear(event, draft.pack))
      continue;
    draft.diagnostics.add({Severity::kWarning, mention.location, mention.owner,
                           "nothing hears the notify " + in_quotes(draft.pack[event].name) +
                               ": no trigger, wait_event, on_event or container takes it" +
                               nearest_marked_tag(event, awaited, draft)});
  }
}

}  // namespace gasworks::content
