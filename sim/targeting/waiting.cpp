#include "sim/targeting/waiting.h"

#include "sim/simulation.h"
#include "sim/targeting/query.h"
#include "sim/targeting/wait_target_data.h"

namespace gasworks::sim {

List<TargetDataWait, 4> target_data_waits(const Simulation& sim, const Actor& actor) {
  List<TargetDataWait, 4> waits;
  for (const Task& task : actor.asc.tasks) {
    if ((task.listens & signals(SignalKind::kTargetData)) == 0) continue;
    const WaitTargetData* step = WaitTargetData::in(sim.pack()[task.step]);
    const Activation* activation = find_activation(actor, task.activation);
    if (step == nullptr || activation == nullptr) continue;
    waits.push_back({task.handle, activation->ability, activation->key, step->targeting(),
                     step->needs_confirmation(), activation->client_aims});
  }
  return waits;
}

TargetData preview_target_data(Simulation& sim, Actor& actor, Handle handle) {
  const Task* task = find_task(actor, handle);
  if (task == nullptr) return {};
  const WaitTargetData* step = WaitTargetData::in(sim.pack()[task->step]);
  const Activation* activation = find_activation(actor, task->activation);
  if (step == nullptr || activation == nullptr) return {};

  AbilityContext ability(sim, actor, *activation);
  ability.hear(task->event, nullptr);
  const Targeting& targeting = *sim.pack()[step->targeting()].targeting;
  return targeting.find(TargetQuery(ability, targeting));
}

}  // namespace gasworks::sim
