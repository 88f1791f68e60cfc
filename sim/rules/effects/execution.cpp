#include "sim/rules/effects/execution.h"

#include <cmath>
#include <limits>

#include "sim/pack/precision.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/cues.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

constexpr double kUnknownMagnitude = std::numeric_limits<double>::quiet_NaN();

class Executor {
 public:
  Executor(Simulation& sim, Actor& target, const EffectSpec& spec, std::int32_t stacks)
      : sim_(sim), target_(target), spec_(spec), stacks_(stacks) {}

  void run(std::span<const double> last_known) {
    const GameplayEffect& effect = sim_.pack()[spec_.effect];
    for (std::size_t i = 0; i < effect.modifiers.size(); ++i) {
      const Modifier& modifier = effect.modifiers[i];
      const double fallback = i < last_known.size() ? last_known[i] : kUnknownMagnitude;
      modify(modifier, magnitude_of(modifier, fallback), stacks_);
    }
    for (const Execution& execution : effect.executions) run_execution(execution);
    fire_effect_cues(sim_, target_, spec_, CueFired::Kind::kExecuted, first_magnitude_);
  }

 private:
  // A context points into the state, so none is kept across a modifier.
  FormulaContext fresh_context() { return formula_context(sim_, spec_, target_, stacks_); }

  double magnitude_of(const Modifier& modifier, double last_known) {
    // Most are plain numbers, which need no context.
    const double number = modifier.magnitude.constant;
    if (!modifier.magnitude.program && std::abs(number) <= kLargestValue) {
      return round_magnitude(sim_.pack()[modifier.attribute], number);
    }
    FormulaContext context = fresh_context();
    return evaluate_magnitude(modifier, context, last_known);
  }

  FormulaContext context_with(const List<NamedValue, 8>& values) {
    FormulaContext context = fresh_context();
    context.variables = {values.data(), values.size()};
    return context;
  }

  void run_execution(const Execution& execution) {
    List<NamedValue, 8> values;
    for (const NamedFormula& let : execution.let) {
      FormulaContext context = context_with(values);
      const double value = evaluate(let.formula, context);
      if (context.read_unknown) return;
      values.push_back({let.name, value});
    }
    FormulaContext condition = context_with(values);
    if (!is_true(evaluate(execution.when, condition)) || condition.read_unknown) return;
    for (const Modifier& modifier : execution.modifiers) {
      FormulaContext context = context_with(values);
      modify(modifier, evaluate_magnitude(modifier, context, kUnknownMagnitude), 1);
    }
    apply_child_effects(sim_, target_, execution.effects, spec_);
  }

  void modify(const Modifier& modifier, double magnitude, std::int32_t stacks) {
    Actor* actor = modifier.to == Side::kTarget ? &target_ : sim_.find(spec_.context.source);
    if (std::isnan(magnitude) || actor == nullptr || actor->control == Control::kProxy) return;
    const double scaled = scale_by_stacks(modifier.op, magnitude, stacks);
    const bool is_first = std::isnan(first_magnitude_);
    if (is_first) first_magnitude_ = scaled;
    if (sim_.pack()[modifier.attribute].on_item && has_put_item_away(spec_, *actor)) {
      modify_stowed_item(sim_, *actor, spec_, modifier, scaled);
      return;
    }
    const double felt =
        execute_modifier(sim_, *actor, modifier.attribute, modifier.op, scaled, spec_);
    if (is_first) first_magnitude_ = felt;
  }

  Simulation& sim_;
  Actor& target_;
  const EffectSpec& spec_;
  std::int32_t stacks_;
  // What its cues show: the damage dealt, as a rule.
  double first_magnitude_ = kUnknownMagnitude;
};

}  // namespace

void execute_instant(Simulation& sim, Actor& target, const EffectSpec& spec) {
  Executor(sim, target, spec, 1).run({});
}

void execute_periodic(Simulation& sim, Actor& target, Handle handle) {
  const ActiveEffect* found = find_effect(target, handle);
  if (found == nullptr || found->inhibited) return;
  // A copy, as the execution must finish even if a reaction removes the effect (rule T3).
  const ActiveEffect active = *found;
  const Reaction reaction(sim, target.id, active.spec.effect);
  if (!reaction.allowed()) return;
  const Exchange exchange(sim, target.id, active.spec.context.source);
  sim.trace(
      EffectChanged{target.id, active.spec.effect, EffectChanged::Kind::kExecuted, active.stacks});
  Executor(sim, target, active.spec, active.stacks)
      .run({active.magnitudes.data(), active.magnitudes.size()});
}

}  // namespace gasworks::sim
