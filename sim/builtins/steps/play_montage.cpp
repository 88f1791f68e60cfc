// The task `play_montage` (rules M2 and M3).
#include <algorithm>

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/abilities/montage_timeline.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class PlayMontageTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("montage", &montage_, "The montage to play.").required().shorthand();
    parameters.add("rate", &rate_, "Its speed; 2 takes half the time.");
    parameters.add("section", &section_, "The section to start at.").used_as(Use::kSection);
    parameters.add("events", &events_, "The events to hear, with their children; all if absent.")
        .used_as(Use::kHearsEvent);
    parameters.add("on_event", &on_event_, "Runs for each event that is heard.").with_event();
    parameters.add("on_blend_out", &on_blend_out_, "Runs as it starts to blend out.");
    parameters.add("on_completed", &on_completed_, "Runs at its end.").sequel();
    parameters.add("on_interrupted", &on_interrupted_, "Runs if another montage takes its place.");
    parameters.add("on_cancelled", &on_cancelled_, "Runs if the ability is cancelled.")
        .without_tasks();
  }

  std::string check(const Pack& pack) const override {
    if (!rate_.program && !(rate_.constant > 0)) return "rate must be above 0";
    if (montage_ && section_ && find_section(pack) == nullptr) {
      return pack[montage_].name + " has no section \"" + pack[section_].name + '"';
    }
    return {};
  }

  bool starts_task() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    Actor& owner = ability.owner();
    const Task* task = ability.start_task(on_event_.first ? signals(SignalKind::kEvent) : 0);
    if (task == nullptr) return Flow::next();
    const double rate = ability.evaluate(rate_);
    const MontageSection* section = section_ ? find_section(sim.pack()) : nullptr;

    const Handle interrupted = owner.asc.montage.task;
    stop_montage(sim, owner, MontageChanged::Kind::kStopped);
    owner.asc.montage.montage = montage_;
    owner.asc.montage.task = task->handle;
    owner.asc.montage.rate = static_cast<float>(
        std::isnan(rate) ? 1 : std::clamp(rate, kSlowestMontageRate, kFastestMontageRate));
    seek_montage(sim, owner, section != nullptr ? section->start : Duration{});
    report_montage(sim, owner, MontageChanged::Kind::kStarted);
    signal_task(sim, owner, interrupted, {SignalKind::kInterrupted});
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    const bool playing = ability.owner().asc.montage.task == ability.task()->handle &&
                         ability.owner().asc.montage.montage;
    if (signal.kind == SignalKind::kEvent) {
      hear_event(ability, signal);
    } else if (signal.kind == SignalKind::kCancelled) {
      ability.run(on_cancelled_);
    } else if (signal.kind == SignalKind::kStopped) {
      if (playing) stop_montage(ability.sim(), ability.owner(), MontageChanged::Kind::kStopped);
    } else if (signal.kind == SignalKind::kTimer && playing) {
      pass_milestone(ability);
    } else {
      ability.finish_task();
      ability.run(on_interrupted_);
    }
  }

 private:
  const MontageSection* find_section(const Pack& pack) const {
    return find_by(pack[montage_].sections, &MontageSection::name, section_);
  }

  void hear_event(AbilityContext& ability, const Signal& signal) const {
    EventPayload event = *signal.event;
    const TagTable tags = ability.sim().pack().tags;
    if (!events_.empty() && !any_tag_matches(tags, {&event.tag, 1}, events_)) return;
    // At its own notify, a counter-attack still means by `instigator` whoever provoked it.
    const bool is_own = event.instigator == ability.owner().id && !event.effect;
    if (is_own && ability.event().instigator) event.instigator = ability.event().instigator;
    ability.hear(event, signal.data);
    ability.run(on_event_);
  }

  // The next milestone is scheduled before any pin runs, as a pin may stop or replace the montage.
  void pass_milestone(AbilityContext& ability) const {
    Simulation& sim = ability.sim();
    Actor& owner = ability.owner();
    MontagePlayback& playback = owner.asc.montage;
    const Montage& montage = sim.pack()[playback.montage];
    const Milestone milestone = next_milestone(montage, playback);
    switch (milestone.kind) {
      case Milestone::Kind::kNotify: {
        const TagId tag = montage.notifies[playback.next_notify++].event;
        schedule_milestone(sim, owner);
        return send_event(sim, owner,
                          {.tag = tag,
                           .instigator = owner.id,
                           .target = owner.id,
                           .context = ability.effect_context()});
      }
      case Milestone::Kind::kBlendOut:
        playback.blending_out = true;
        schedule_milestone(sim, owner);
        return ability.run(on_blend_out_);
      case Milestone::Kind::kJump:
        return jump_montage(sim, owner, milestone.destination);
      case Milestone::Kind::kEnd:
        stop_montage(sim, owner, MontageChanged::Kind::kCompleted);
        ability.finish_task();
        return ability.run(on_completed_);
    }
  }

  MontageId montage_;
  Formula rate_ = formula_default(1);
  NameId section_;
  TagList events_;
  Pin on_event_;
  Pin on_blend_out_;
  Pin on_completed_;
  Pin on_interrupted_;
  Pin on_cancelled_;
};

}  // namespace

void register_play_montage_step(Registry& registry) {
  registry.add_step<PlayMontageTask>("play_montage",
                                     "Plays a montage, in place of any that is playing.");
}

}  // namespace gasworks::sim
