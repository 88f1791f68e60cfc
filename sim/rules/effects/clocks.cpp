#include "sim/rules/effects/clocks.h"

#include <algorithm>
#include <cmath>

#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/execution.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

// `last_known` stands in for a span that a client cannot work out.
Duration evaluate_span(Simulation& sim, Actor& actor, const ActiveEffect& active,
                       const Formula& formula, Duration last_known) {
  if (!formula.program) return from_seconds(formula.constant);
  FormulaContext context = formula_context(sim, active.spec, actor, active.stacks);
  const double seconds = evaluate(formula, context);
  if (context.read_unknown) return last_known;
  if (!std::isfinite(seconds)) {
    sim.report(
        Fault{actor.id, Fault::Kind::kNotFinite,
              sim.pack()[active.spec.effect].name + ": its duration or period is not finite"});
  }
  return from_seconds(seconds);
}

void schedule_period(Simulation& sim, Actor& actor, const ActiveEffect& active) {
  const Duration period =
      evaluate_span(sim, actor, active, sim.pack()[active.spec.effect].period, kLongestDuration);
  schedule(sim, &actor, sim.now() + std::max(period, kShortestPeriod), TimerKind::kEffectPeriod,
           active.handle);
}

}  // namespace

Duration full_duration(Simulation& sim, Actor& actor, const ActiveEffect& active) {
  return evaluate_span(sim, actor, active, sim.pack()[active.spec.effect].duration,
                       active.duration);
}

void set_time_left(Simulation& sim, Actor& actor, ActiveEffect& active, Duration left) {
  if (sim.pack()[active.spec.effect].duration_policy != DurationPolicy::kTimed) return;
  left = std::clamp(left, Duration::zero(), kLongestDuration);
  if (active.expires != kNever) cancel_timer(actor.timers, TimerKind::kEffectExpiry, active.handle);
  active.duration = std::max(active.duration, left);
  if (active.duration >= sim.options().long_cooldown) {
    active.is_stored |= is_cooldown(sim.pack().tags, sim.pack()[active.spec.effect]);
  }
  active.expires = sim.now() + left;
  schedule(sim, &actor, active.expires, TimerKind::kEffectExpiry, active.handle);
}

void carry_time_left(Simulation& sim, Actor& actor, Handle handle, Duration left) {
  ActiveEffect* active = find_effect(actor, handle);
  if (active == nullptr) return;
  set_time_left(sim, actor, *active, left);
  const GameplayEffect& effect = sim.pack()[active->spec.effect];
  if (effect.duration_policy != DurationPolicy::kTimed ||
      effect.stacking.expiry != Stacking::Expiry::kRemoveOne) {
    return;
  }
  // Counted, since a charge that comes back may be spent at once. The last stack expires by itself.
  for (std::int32_t most = active->stacks; most > 0 && left < Duration::zero(); --most) {
    active = find_effect(actor, handle);
    if (active == nullptr || active->stacks == 1 || sim.work.exhausted()) return;
    active->duration = full_duration(sim, actor, *active);
    left += active->duration;
    set_time_left(sim, actor, *active, left);
    remove_effect(sim, actor, handle, 1, RemovalCause::kExpired);
  }
}

void restart_duration(Simulation& sim, Actor& actor, ActiveEffect& active, Duration head_start) {
  if (sim.pack()[active.spec.effect].duration_policy != DurationPolicy::kTimed) return;
  active.duration = full_duration(sim, actor, active);
  set_time_left(sim, actor, active, active.duration - head_start);
}

void restart_period(Simulation& sim, Actor& actor, const ActiveEffect& active) {
  cancel_timer(actor.timers, TimerKind::kEffectPeriod, active.handle);
  schedule_period(sim, actor, active);
}

void on_period_due(Simulation& sim, Actor& actor, Handle handle) {
  const ActiveEffect* active = find_effect(actor, handle);
  if (active == nullptr) return;
  const Payer payer(sim.work, active->spec.effect);
  schedule_period(sim, actor, *active);
  execute_periodic(sim, actor, handle);
}

void on_expiry_due(Simulation& sim, Actor& actor, Handle handle) {
  const Timer* period = find_timer(actor.timers, TimerKind::kEffectPeriod, handle);
  if (period != nullptr && period->due <= sim.now()) {
    erase_element(actor.timers, period);
    on_period_due(sim, actor, handle);
  }

  ActiveEffect* active = find_effect(actor, handle);
  // That last period may have removed the effect, or applied it afresh.
  if (active == nullptr || active->expires > sim.now()) return;
  const Stacking::Expiry expiry = sim.pack()[active->spec.effect].stacking.expiry;
  if (expiry == Stacking::Expiry::kClear) {
    remove_effect(sim, actor, handle, kAllStacks, RemovalCause::kExpired);
    return;
  }
  if (expiry == Stacking::Expiry::kRefresh || active->stacks > 1) {
    restart_duration(sim, actor, *active);
  }
  if (expiry == Stacking::Expiry::kRemoveOne) {
    remove_effect(sim, actor, handle, 1, RemovalCause::kExpired);
  }
}

}  // namespace gasworks::sim
