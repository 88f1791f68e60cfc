// The task `repeat`.
#include <algorithm>
#include <limits>

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class RepeatTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("times", &times_, "How many rounds; until the ability ends if absent.");
    parameters.add("every", &every_, "Seconds between rounds; all at once if absent.");
    parameters.add("do", &body_, "The steps of one round.").required().sequel().at_once();
  }

  std::string check(const Pack& /*pack*/) const override {
    const bool has_pause = every_.program || every_.constant > 0;
    return times_.given || has_pause ? "" : "a repeat with no times needs an every above 0";
  }

  bool starts_task() const override { return true; }

  StepTraits traits() const override { return {.endless_with = times_.given ? "" : "no times"}; }

  Flow run(AbilityContext& ability) const override {
    const std::int64_t rounds = times_.given ? to_whole(ability.evaluate(times_), 0,
                                                        std::numeric_limits<std::int32_t>::max())
                                             : kEndless;
    if (Task* task = rounds != 0 ? ability.start_task() : nullptr) {
      rounds_left(*task) = rounds;
      run_rounds(ability);
    }
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind == SignalKind::kTimer) run_rounds(ability);
  }

  // Its first round is the one that is looked into, if it is sure to have one.
  Flow foresee(Forecast& forecast) const override {
    if (times_.given && to_whole(forecast.value_of(times_).value_or(0), 0, 1) == 0) {
      forecast.expect(forecast.lose_track());
    }
    return forecast.pass_over();
  }

 private:
  static constexpr std::int64_t kEndless = -1;

  static std::int64_t& rounds_left(Task& task) { return task.memory[0]; }

  // Rounds with no pause between them count as one chain of reactions, which bounds them.
  void run_rounds(AbilityContext& ability) const {
    const Reaction chain(ability.sim(), ability.owner().id, ability.ability_id());
    for (bool again = true; again && ability.task() != nullptr;) {
      const Reaction round(ability.sim(), ability.owner().id, ability.ability_id());
      if (!round.allowed()) return ability.finish_task();
      again = !plan_next_round(ability);
      ability.run(body_);
    }
  }

  // False if the next round follows at once.
  bool plan_next_round(AbilityContext& ability) const {
    std::int64_t& left = rounds_left(*ability.task());
    if (left != kEndless && left <= 1) {
      ability.finish_task();
      return true;
    }
    if (left != kEndless) --left;
    const Duration pause = ability.evaluate_duration(every_);
    if (pause == Duration::zero() && left != kEndless) return false;
    ability.wake_at(ability.sim().now() + std::max(pause, kShortestPeriod));
    return true;
  }

  Formula times_;
  Formula every_;
  Pin body_;
};

}  // namespace

void register_repeat_step(Registry& registry) {
  registry.add_step<RepeatTask>("repeat", "Runs a list again and again, the first time at once.");
}

}  // namespace gasworks::sim
