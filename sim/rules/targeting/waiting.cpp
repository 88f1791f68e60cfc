#include "sim/rules/targeting/waiting.h"

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"

namespace gasworks::sim {

List<TargetDataWait, 4> target_data_waits(const Simulation& sim, const Actor& actor) {
  List<TargetDataWait, 4> waits;
  for (const Task& task : actor.asc.tasks) {
    if ((task.listens & signals(SignalKind::kTargetData)) == 0) continue;
    const auto wait = sim.pack()[task.step].step->traits().target_wait;
    const Activation* activation = find_activation(actor, task.activation);
    if (!wait || activation == nullptr) continue;
    waits.push_back({task.handle, activation->ability, activation->key, wait->targeting,
                     wait->needs_confirmation, activation->client_aims});
  }
  return waits;
}

TargetData preview_target_data(Simulation& sim, Actor& actor, Handle handle) {
  const Task* task = find_task(actor, handle);
  if (task == nullptr) return {};
  const auto wait = sim.pack()[task->step].step->traits().target_wait;
  const Activation* activation = find_activation(actor, task->activation);
  if (!wait || activation == nullptr) return {};

  AbilityContext ability(sim, actor, *activation);
  ability.hear(task->event, nullptr);
  const Targeting& targeting = *sim.pack()[wait->targeting].targeting;
  return targeting.find(TargetQuery(ability, targeting));
}

}  // namespace gasworks::sim
