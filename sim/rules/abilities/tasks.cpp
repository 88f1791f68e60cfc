#include "sim/rules/abilities/tasks.h"

#include "sim/rules/abilities/forecast.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

RunningList::RunningList(const AbilityContext& context) : context_(context) {
  if (Activation* activation = context_.activation()) ++activation->running_lists;
}

void RunningList::finish() const {
  Activation* activation = context_.activation();
  if (activation == nullptr || --activation->running_lists > 0) return;
  if (context_.ability().stay_active) return;
  if (find_by(context_.owner().asc.tasks, &Task::activation, context_.handle()) == nullptr) {
    context_.end();
  }
}

namespace {

Flow run_step(const Step& step, AbilityContext& context) {
  const StepExchange exchange(context);
  return step.run(context);
}

}  // namespace

void run_list(AbilityContext context, StepId first) {
  Simulation& sim = context.sim();
  const Payer payer(sim.work, context.ability_id());
  const RunningList running(context);
  if (leads_to_vain_commit(context, first)) context.cancel();
  for (StepId step = first; step && context.activation() != nullptr;) {
    sim.work.spend(price::kStep + price::searching(context.owner()));
    if (sim.work.exhausted()) break;
    const StepNode& node = sim.pack()[step];
    sim.trace(StepRan{context.owner().id, context.ability_id(), step});
    context.step_ = step;
    context.task_ = Handle::kNone;
    context.activation()->has_acted |= node.step->acts();
    const Flow flow = run_step(*node.step, context);
    if (context.ability().linked.awaits_own_values) {
      signal_tasks(sim, context.owner(), {SignalKind::kAttributeChanged}, context.handle());
    }
    if (flow.holds) break;
    step = flow.branch ? flow.branch : node.continuation;
  }
  running.finish();
}

void signal_task(Simulation& sim, Actor& actor, Handle task, const Signal& signal) {
  const Task* found = find_task(actor, task);
  const Activation* activation =
      found != nullptr ? find_activation(actor, found->activation) : nullptr;
  if (activation == nullptr || !found->step) return;
  const bool is_last_word =
      signal.kind == SignalKind::kCancelled || signal.kind == SignalKind::kStopped;
  if ((activation->ending || sim.work.exhausted()) && !is_last_word) return;

  const UpToDate up_to_date(sim);
  const Payer payer(sim.work, activation->ability);
  sim.work.spend(price::kSignal + price::searching(actor));
  AbilityContext context(sim, actor, *activation);
  context.event_ = found->event;
  context.step_ = found->step;
  context.task_ = task;
  const RunningList running(context);
  sim.pack()[context.step_].step->resume(context, signal);
  running.finish();
}

void erase_task(Actor& actor, Handle task) {
  if (const Task* found = find_task(actor, task)) erase_element(actor.asc.tasks, found);
  cancel_timer(actor.timers, TimerKind::kTask, task);
}

bool signal_tasks(Simulation& sim, Actor& actor, const Signal& signal, Handle activation) {
  if (actor.asc.tasks.empty()) return false;
  sim.work.spend(price::kGlance * actor.asc.tasks.size());
  const auto listeners = handles_where(actor.asc.tasks, [&](const Task& task) {
    return (task.listens & signals(signal.kind)) != 0 &&
           (activation == Handle::kNone || task.activation == activation);
  });
  for (const Handle task : listeners) signal_task(sim, actor, task, signal);
  return !listeners.empty();
}

}  // namespace gasworks::sim
