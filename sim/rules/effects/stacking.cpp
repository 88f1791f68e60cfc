#include "sim/rules/effects/stacking.h"

#include <algorithm>

#include "sim/rules/abilities/grants.h"
#include "sim/rules/effects/clocks.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/execution.h"
#include "sim/rules/effects/inhibition.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

std::int32_t stack_limit(const Stacking& stacking) {
  return stacking.limit > 0 ? std::min(stacking.limit, kMaxStacks) : kMaxStacks;
}

}  // namespace

ActiveEffect* find_stack(const Simulation& sim, Actor& target, const EffectSpec& spec) {
  const Stacking::By by = sim.pack()[spec.effect].stacking.by;
  if (by == Stacking::By::kNone) return nullptr;
  for (ActiveEffect& active : target.asc.effects) {
    if (active.spec.effect != spec.effect) continue;
    if (by == Stacking::By::kTarget || active.spec.context.source == spec.context.source) {
      return &active;
    }
  }
  return nullptr;
}

bool pass_stack_limit(Simulation& sim, Actor& target, Handle stack, const EffectSpec& spec) {
  const Stacking& stacking = sim.pack()[spec.effect].stacking;
  if (find_effect(target, stack)->stacks < stack_limit(stacking)) return true;
  apply_child_effects(sim, target, stacking.overflow, spec);
  if (stacking.clear_on_overflow) remove_effect(sim, target, stack);
  return !stacking.deny_overflow && find_effect(target, stack) != nullptr;
}

bool overflows_to_no_effect(const Simulation& sim, Actor& target, const EffectSpec& spec) {
  const Stacking& stacking = sim.pack()[spec.effect].stacking;
  if (!stacking.deny_overflow || stacking.clear_on_overflow || !stacking.overflow.empty()) {
    return false;
  }
  const ActiveEffect* stack = find_stack(sim, target, spec);
  return stack != nullptr && stack->stacks >= stack_limit(stacking);
}

void add_stack(Simulation& sim, Actor& target, ActiveEffect& stack, const EffectSpec& spec,
               Duration head_start) {
  const GameplayEffect& effect = sim.pack()[spec.effect];
  const Stacking& stacking = effect.stacking;
  const Handle handle = stack.handle;
  stack.stacks = std::min(stack.stacks + 1, stack_limit(stacking));
  stack.spec = spec;
  settle_on(sim.pack(), stack.spec, target, stack.stacks);
  follow_source(sim, target, stack.spec);

  const bool resets_period =
      effect.period.given && stacking.period == Stacking::PeriodOnApply::kReset;
  if (resets_period) restart_period(sim, target, stack);
  if (stacking.duration == Stacking::DurationOnApply::kRefresh) {
    restart_duration(sim, target, stack, head_start);
  } else if (stacking.duration == Stacking::DurationOnApply::kExtend && stack.expires != kNever) {
    set_time_left(sim, target, stack,
                  stack.expires - sim.now() + full_duration(sim, target, stack));
  }

  on_stacks_changed(sim, target, stack);
  if (resets_period && effect.execute_on_application) execute_periodic(sim, target, handle);
}

void on_stacks_changed(Simulation& sim, Actor& actor, ActiveEffect& active) {
  sim.trace(
      EffectChanged{actor.id, active.spec.effect, EffectChanged::Kind::kRestacked, active.stacks});
  const Handle handle = active.handle;
  const bool lends = !sim.pack()[active.spec.effect].grants.empty();
  store_magnitudes(sim, actor, active);
  update_holdings(sim, actor, active);
  if (lends) update_lent_levels(sim, actor, handle);
}

}  // namespace gasworks::sim
