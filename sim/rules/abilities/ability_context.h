// What a step works through: one activation, at one step.
#pragma once

#include <cstdint>
#include <span>

#include "sim/pack/step.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/evaluate.h"
#include "sim/state/ability_state.h"

namespace gasworks::sim {

// A step's `to`.
enum class Recipient : std::uint8_t {
  kSelf,
  kTargets,
  kInstigator,
  kEventTarget,
  kSummoner,
  kSummons,
  kMatch,
  kPlayers,
  // Of the players.
  kAllies,
  kEnemies,
  kEveryone,
};
Parameter& describe_recipient(Parameters& parameters, Recipient& to, std::string_view key = "to");

// In a step that acts on others, a formula's `target` is each of them. In one that acts on the
// owner it keeps its usual meaning, so that a drain can heal by what its victim has.
inline const Actor* formula_target(Recipient to, const Actor& recipient) {
  return to == Recipient::kSelf ? nullptr : &recipient;
}

// Almost anything that a step does can end its own ability, or start another. So ask again for the
// activation and the task after each action, and never keep either pointer across one.
class AbilityContext {
 public:
  AbilityContext(Simulation& sim, Actor& owner, const Activation& activation);

  Simulation& sim() const { return sim_; }
  Actor& owner() const { return owner_; }
  AbilityId ability_id() const { return ability_; }
  const GameplayAbility& ability() const;
  Handle handle() const { return handle_; }
  std::int32_t level() const { return level_; }
  PredictionKey key() const { return key_; }
  StepId step() const { return step_; }
  // Null once it has ended.
  Activation* activation() const;
  // The event that this list reacts to: the trigger, or what a task heard.
  const EventPayload& event() const { return event_; }

  // `source` is the owner. `target` defaults to the first actor in the latest target data, or else
  // the event's target, or else the owner.
  double evaluate(const Formula& formula, const Actor* target = nullptr) const;
  Duration evaluate_duration(const Formula& formula) const;

  // Each actor once.
  HitList recipients(Recipient to) const;
  // The same, but an actor is there once for each pellet that hit it.
  HitList hits_on(Recipient to) const;
  // For a step that frees its recipients, as the end of a grab does. Only these reach anybody as
  // their owner leaves the match, and not again at the ability's own end (rule B14).
  HitList recipients_to_free(Recipient to) const;
  // Whether or not they are still in the match.
  HitList named_by(Recipient to) const;
  // Makes it the latest, and notes its actors as already hit.
  void set_target_data(const TargetData& data) const;
  // From now on this list reacts to `event`.
  void hear(const EventPayload& event, const TargetData* data);

  // At the ability's level, unless `level` is given.
  EffectSpec make_spec(EffectId effect, const Formula& level = {},
                       std::span<const CallerFormula> callers = {},
                       const Actor* target = nullptr) const;
  // Where this ability's effects, events and cues say that they came from.
  EffectContext effect_context() const;
  // Has the effect's stack go when the ability ends: at once, if it already has.
  void hold_while_active(AppliedEffect applied) const;
  void note_already_hit(std::span<const Hit> hits) const;
  // Null if `make_container_spec` has kept none by that name.
  ContainerSpec* kept_spec(NameId name) const;

  // Starts the present step's task. Null if the ability is ending, or has too many and is
  // cancelled.
  Task* start_task(SignalMask listens = 0);
  // The task that was just started or is being resumed. Null once it is finished.
  Task* task() const;
  // Replaces any earlier wake-up of this task.
  void wake_at(Time due) const;
  // Do this before running a task's last pin, so that the pin cannot resume the task.
  void finish_task() const;

  void run(const Pin& pin) const;
  // Goes on from a step that held its list.
  void continue_list() const;
  void end() const;
  void cancel() const;

 private:
  friend void run_list(AbilityContext context, StepId first);
  friend void signal_task(Simulation& sim, Actor& actor, Handle task, const Signal& signal);

  Simulation& sim_;
  Actor& owner_;
  AbilityId ability_;
  Handle handle_;
  std::int32_t level_;
  PredictionKey key_;
  EventPayload event_;
  StepId step_;
  Handle task_ = Handle::kNone;
};

}  // namespace gasworks::sim
