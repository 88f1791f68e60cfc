// The task `wait_attribute`.
#include <algorithm>

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class WaitAttributeTask final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters
        .add("when", &when_,
             "A condition, tested now and whenever something that it reads changes.")
        .required();
    parameters.add("on_true", &on_true_, "Runs the first time that it holds.");
  }

  bool starts_task() const override { return true; }
  const Formula* awaited() const override { return &when_; }

  Flow run(AbilityContext& ability) const override {
    if (ability.start_task(kChanges) != nullptr) test(ability);
    return Flow::next();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind == SignalKind::kTimer || (signals(signal.kind) & kChanges) != 0) test(ability);
  }

 private:
  static constexpr SignalMask kChanges =
      signals(SignalKind::kAttributeChanged, SignalKind::kTagAdded, SignalKind::kTagRemoved);

  void test(AbilityContext& ability) const {
    // Between two items, `item.Clip` reads zero. The end of the change is signalled.
    if (ability.owner().unreplicated.changing_item) return;
    if (!is_true(ability.evaluate(when_))) {
      follow_target(ability);
      follow_clock(ability);
      return;
    }
    ability.finish_task();
    ability.run(on_true_);
  }

  void follow_target(const AbilityContext& ability) const {
    if (!ability.ability().linked.awaits_own_values || !when_.program) return;
    Simulation& sim = ability.sim();
    const HitList& hits = ability.activation()->target_data.hits;
    Actor* target = hits.empty() ? nullptr : sim.find(hits.front().actor);
    if (target == nullptr) target = sim.find(ability.event().target);
    if (!sim.is_authority()) return;
    if (target != nullptr) follow_actor(sim, ability.owner(), *target);
    for (const Instruction& each : sim.pack()[when_.program].code) {
      if (each.op != Op::kCapture || each.capture.side <= Side::kTarget) continue;
      const FormulaContext context{
          .sim = sim, .source = &ability.owner(), .event = &ability.event()};
      if (const Actor* read = actor_on(each.capture.side, context))
        follow_actor(sim, ability.owner(), *sim.find(read->id));
    }
  }

  // On a beat that starts at the press, so that `held >= 0.5` is met on time at any tick rate.
  void follow_clock(const AbilityContext& ability) const {
    constexpr Duration kBeat = std::chrono::milliseconds(10);
    const Simulation& sim = ability.sim();
    const auto reads_clock = [&](const Instruction& each) {
      return each.op == Op::kCall && sim.game().function(each.function).follows_clock;
    };
    if (!when_.program || std::ranges::none_of(sim.pack()[when_.program].code, reads_clock)) return;
    const AbilitySpec* spec = find_ability(ability.owner(), ability.ability_id());
    if (spec != nullptr)
      ability.wake_at(sim.now() + kBeat - (sim.now() - spec->pressed_at) % kBeat);
  }

  Formula when_;
  Pin on_true_;
};

}  // namespace

void register_wait_attribute_step(Registry& registry) {
  registry.add_step<WaitAttributeTask>("wait_attribute",
                                       "Waits until a condition on the owner's attributes holds.");
}

}  // namespace gasworks::sim
