// Steps that read target data, an event or a spec that cannot be there yet, or not for a client.
#include <algorithm>
#include <set>

#include "content/lints/lints.h"
#include "content/lints/step_needs.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

// What holds for the whole pack.
struct Surroundings {
  // By tag: an event of it, or of a child, may come with target data.
  std::vector<bool> brings_data;
  bool any_brings_data = false;
  std::vector<bool> has_input;  // By ability.
};

Surroundings survey_pack(const StepsByAbility& steps, const sim::Pack& pack) {
  Surroundings found{.brings_data = std::vector<bool>(pack.tags.size()),
                     .has_input = std::vector<bool>(pack.abilities.size())};
  bool has_unknown_steps = false;
  for (const std::vector<StepView>& ability : steps) {
    for (const StepView& step : ability) {
      has_unknown_steps |= step.traits.unknown;
      const auto* sent = step.argument<sim::TagId>(sim::Use::kSendsEvent);
      if (sent != nullptr && *sent) found.any_brings_data = found.brings_data[sent->value] = true;
    }
  }
  found.any_brings_data |= has_unknown_steps;
  found.brings_data = has_unknown_steps ? std::vector<bool>(pack.tags.size(), true)
                                        : with_parents(found.brings_data, pack);
  const auto note_inputs = [&](const auto& givers, auto grants) {
    for (const auto& giver : givers) {
      for (const sim::GrantedAbility& grant : giver.*grants) {
        if (grant.input) found.has_input[grant.ability.value] = true;
      }
    }
  };
  note_inputs(pack.pawns, &sim::Pawn::abilities);
  note_inputs(pack.items, &sim::Item::abilities);
  note_inputs(pack.effects, &sim::GameplayEffect::grants);
  return found;
}

// What may be so when a list reaches a step.
struct Reached {
  Supplies has = 0;
  // What running tasks may have added by the time that the list goes on from a wait.
  Supplies may_get = 0;
  // A wait for target data has been started and not waited for.
  enum class Race : std::uint8_t { kNone, kWithClient, kWithConfirmation } race = Race::kNone;
  bool in_run = false;  // And not in a task's list.

  void pass_time() {
    has |= may_get;
    race = Race::kNone;
  }
  void merge(const Reached& other) {
    has |= other.has;
    may_get |= other.may_get;
    race = std::max(race, other.race);
  }
};

class AbilityWalk {
 public:
  AbilityWalk(std::size_t index, std::span<const StepView> steps, const Surroundings& surroundings,
              Draft& draft)
      : index_(index),
        ability_(draft.pack.abilities[index]),
        steps_(steps),
        surroundings_(surroundings),
        draft_(draft),
        pack_(draft.pack) {}

  void run() {
    Supplies at_start = 0;
    for (const sim::AbilityTrigger& trigger : ability_.triggers) {
      if (trigger.kind != sim::AbilityTrigger::Kind::kEvent) continue;
      at_start |= supply::kEvent;
      if (surroundings_.brings_data[trigger.tag.value]) at_start |= supply::kAnyData;
    }
    ever_ = at_start & supply::kAnyData;
    for (const StepView& step : steps_) ever_ |= data_from(step);

    judge(needs_of(ability_.when, draft_), {at_start},
          {draft_.abilities[index_].location, ability_.name});
    walk(ability_.run, {.has = at_start, .in_run = true});
    walk(ability_.on_end, {.has = static_cast<Supplies>(at_start | ever_)});
  }

 private:
  static bool hears_events(const StepView& step) {
    return sim::find_by(step.parameters.all(), &sim::Parameter::use, sim::Use::kHearsEvent) !=
           nullptr;
  }

  Supplies data_from(const StepView& step) const {
    if (const auto& wait = step.traits.target_wait) return supplied_by(wait->targeting, pack_);
    if (step.traits.unknown) return supply::kAnyData;
    if (step.traits.supplies != 0) return step.traits.supplies;
    const auto* heard = step.argument<sim::TagId>(sim::Use::kHearsEvent);
    const bool brings_data = heard != nullptr && *heard
                                 ? surroundings_.brings_data[heard->value]
                                 : hears_events(step) && surroundings_.any_brings_data;
    return brings_data ? supply::kAnyData : 0;
  }

  // Rule D3.
  bool client_may_aim() const {
    if (ability_.net == sim::NetPolicy::kServerOnly || ability_.net == sim::NetPolicy::kLocalOnly)
      return false;
    if (ability_.security != sim::SecurityPolicy::kServerOnlyTermination) {
      return ability_.security == sim::SecurityPolicy::kClientOrServer;
    }
    return ability_.activate_on != sim::ActivateOn::kGrant &&
           (ability_.triggers.empty() || surroundings_.has_input[index_]);
  }

  Reached walk(sim::StepId first, Reached reached) {
    for (sim::StepId id = first; id; id = pack_[id].next) {
      const StepView step = view_step(pack_, id);
      if (const auto& wait = step.traits.target_wait) {
        pass_target_wait(step, *wait, reached);
        continue;
      }
      if (step.traits.unknown) {
        // It may wait, and may set anything.
        reached.pass_time();
        reached.has = supply::kAnyData | supply::kEvent;
      } else {
        judge_step(step, reached);
        if (const auto* own = step.argument<sim::TargetingId>(); own != nullptr && *own) {
          judge(needs_of(*own, draft_), reached, origin_of(step));
        }
        reached.has |= step.traits.supplies;
      }
      note_what_it_keeps(step);
      if (step.traits.waits) reached.pass_time();
      walk_lists_of(step, reached);
    }
    return reached;
  }

  Reached in_task(const Reached& outer) const {
    return {.has = static_cast<Supplies>(outer.has | ever_), .may_get = ever_};
  }

  void pass_target_wait(const StepView& step, const sim::TargetWait& wait, Reached& reached) {
    // Claims are taken in order, so this one comes after any that is awaited.
    Reached in_order = reached;
    in_order.pass_time();
    judge(needs_of(step, draft_), reached, origin_of(step));
    judge(needs_of(wait.targeting, draft_), in_order, origin_of(step));

    const Supplies data = supplied_by(wait.targeting, pack_);
    const auto with_data = static_cast<Supplies>((reached.has & supply::kEvent) | data);
    const std::size_t kept_before = kept_.size();
    const Reached after = walk(wait.on_valid, {.has = with_data, .may_get = ever_});
    kept_late_.insert(kept_.begin() + static_cast<std::ptrdiff_t>(kept_before), kept_.end());
    walk(wait.on_cancelled, in_task(reached));
    if (wait.holds_list) {
      reached.has = with_data;
      reached.race = Reached::Race::kNone;
      return;
    }
    reached.may_get |= ever_;
    reached.has |= data | after.has;
    reached.race = std::max(reached.race, race_with(wait));
  }

  Reached::Race race_with(const sim::TargetWait& wait) const {
    if (wait.needs_confirmation) return Reached::Race::kWithConfirmation;
    return client_may_aim() ? Reached::Race::kWithClient : Reached::Race::kNone;
  }

  void walk_lists_of(const StepView& step, Reached& reached) {
    const Reached before = reached;
    std::vector<sim::StepId> branches;
    for (const sim::Parameter& parameter : step.parameters.all()) {
      if (const auto* pin = std::get_if<sim::Pin*>(&parameter.value)) {
        Reached inside = in_task(before);
        if (parameter.has_event) inside.has |= supply::kEvent;
        if (parameter.runs_at_once) inside.race = before.race;
        walk((*pin)->first, inside);
        if (parameter.runs_at_once)
          reached.race = std::max(reached.race, race_begun_by((*pin)->first));
        // Some tasks run their lists at once.
        reached.has |= ever_;
        reached.may_get |= ever_;
      } else if (const auto* branch = std::get_if<sim::Branch*>(&parameter.value)) {
        branches.push_back((*branch)->first);
      } else if (const auto* cases = std::get_if<std::vector<sim::Case>*>(&parameter.value)) {
        for (const sim::Case& each : **cases) branches.push_back(each.branch.first);
      }
    }
    if (!branches.empty()) reached.race = Reached::Race::kNone;
    for (const sim::StepId branch : branches) reached.merge(walk(branch, before));
  }

  // A repeat's first round is at once, and a wait in it holds that round alone.
  Reached::Race race_begun_by(sim::StepId round) const {
    for (sim::StepId id = round; id; id = pack_[id].next) {
      const sim::StepTraits traits = pack_[id].step->traits();
      if (traits.target_wait) return race_with(*traits.target_wait);
      if (traits.waits) break;
    }
    return Reached::Race::kNone;
  }

  void note_what_it_keeps(const StepView& step) {
    const auto* spec = step.argument<sim::NameId>(sim::Use::kKeepsSpec);
    if (spec != nullptr) made_.insert(*spec);
    if (step.traits.changes_spec) spec = step.argument<sim::NameId>(sim::Use::kUsesSpec);
    if (spec != nullptr) kept_.push_back(*spec);
    if (const auto* variables = step.argument<std::vector<sim::NamedFormula>>()) {
      for (const sim::NamedFormula& variable : *variables) kept_.push_back(variable.name);
    }
  }

  void judge_step(const StepView& step, const Reached& reached) {
    const Origin& origin = origin_of(step);
    std::vector<StepNeed> needs = needs_of(step, draft_);
    const auto needs_on_valid = [&](const std::string& what) {
      needs.push_back({what, supply::kAnyData, true});
    };
    if (const auto* tag = step.argument<sim::TagId>(sim::Use::kContainer); tag != nullptr && *tag) {
      draft_.work.spend(ability_.containers.size(), origin.location);
      const auto* container = sim::find_by(ability_.containers, &sim::EffectContainer::tag, *tag);
      if (container != nullptr && container->targeting) {
        for (StepNeed& need : needs_of(container->targeting, draft_))
          needs.push_back(std::move(need));
      } else if (container != nullptr && !step.keeps_spec()) {
        warn(origin, "this applies nothing, as the container " + in_quotes(pack_[*tag].name) +
                         " has no targeting; give it one, such as {kind: self} or {kind: targets}");
      }
    }
    if (const auto* spec = step.argument<sim::NameId>(sim::Use::kUsesSpec);
        spec != nullptr && *spec) {
      const std::string name = "the spec " + in_quotes(pack_[*spec].name);
      if (reached.in_run && !made_.contains(*spec)) {
        return warn(origin, name + " is used before make_container_spec has made it");
      }
      if (kept_late_.contains(*spec)) needs_on_valid(name);
    }
    for (const sim::Formula* formula : formulas_in(step.parameters)) {
      if (!formula->program) continue;
      for (const sim::Instruction& instruction : pack_[formula->program].code) {
        if (instruction.op == sim::Op::kVariable && kept_late_.contains(instruction.name)) {
          needs_on_valid("the variable " + in_quotes(pack_[instruction.name].name));
        }
      }
    }
    if (step.traits.ends) needs_on_valid(std::string(step.kind));
    judge(needs, reached, origin);
  }

  // One warning a step is enough.
  void judge(const std::vector<StepNeed>& needs, const Reached& reached, const Origin& origin) {
    draft_.work.spend(needs.size(), origin.location);
    for (const StepNeed& need : needs) {
      const bool reads_data = (need.supplies & supply::kAnyData) != 0;
      if (reads_data && reached.race != Reached::Race::kNone) {
        return warn(origin,
                    need.what +
                        (reached.race == Reached::Race::kWithClient
                             ? " comes before a client's target data does, so this works only for "
                               "the server's own actors"
                             : " comes before the target data is confirmed") +
                        "; move the step into on_valid, or leave on_valid out so that "
                        "wait_target_data holds its list");
      }
      if (need.has_fallback || (need.supplies & reached.has) != 0) continue;
      return warn(origin, need.what + (reads_data ? " needs " + names_of(need.supplies) +
                                                        ", which no wait_target_data or event "
                                                        "before it gives"
                                                  : " needs an event, but the ability has no event "
                                                    "trigger and this is in no on_event"));
    }
  }

  const Origin& origin_of(const StepView& step) const { return draft_.step_origins[step.id.value]; }

  void warn(const Origin& origin, std::string message) {
    draft_.diagnostics.add({Severity::kWarning, origin.location, origin.owner, std::move(message)});
  }

  std::size_t index_;
  const sim::GameplayAbility& ability_;
  std::span<const StepView> steps_;
  const Surroundings& surroundings_;
  Draft& draft_;
  const sim::Pack& pack_;
  // The target data that the ability may have at some time.
  Supplies ever_ = 0;
  std::set<sim::NameId> made_;
  // The specs and variables that have been written so far, and those that an on_valid writes.
  std::vector<sim::NameId> kept_;
  std::set<sim::NameId> kept_late_;
};

}  // namespace

void lint_idle_steps(const StepsByAbility& steps, Draft& draft) {
  const Surroundings surroundings = survey_pack(steps, draft.pack);
  for (std::size_t i = 0; i < steps.size(); ++i)
    AbilityWalk(i, steps[i], surroundings, draft).run();
}

}  // namespace gasworks::content
