#include "sim/rules/actors/retraction.h"

#include <vector>

#include "sim/rules/abilities/ending.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

using Marks = std::map<std::uint32_t, Mark>;

bool is_marked(const Marks& marks, ActorId actor) { return actor && marks.contains(actor.slot); }

bool is_after(const Mark& mark, Handle handle) {
  const auto number = static_cast<std::uint32_t>(handle);
  return is_one_sided(handle) ? number - kFirstOneSidedHandle >= mark.one_sided_handles
                              : number > mark.handles;
}

bool is_passive(const Pack& pack, AbilityId ability) {
  return pack[ability].activate_on == ActivateOn::kGrant;
}

template <class Wanted>
void retract_hazards(Hazards& hazards, TimerList& timers, const Wanted& wanted) {
  const auto retract = [&](auto& list, TimerKind kind) {
    std::erase_if(list, [&](const auto& hazard) {
      if (!wanted(hazard.handle, hazard.payload)) return false;
      cancel_timer(timers, kind, hazard.handle);
      return true;
    });
  };
  retract(hazards.projectiles, TimerKind::kProjectile);
  retract(hazards.areas, TimerKind::kArea);
}

void retract_from(Simulation& sim, Actor& actor, const Mark& mark, const Marks& marks) {
  const auto running = handles_where(actor.asc.activations, [&](const Activation& activation) {
    const Payment* payment =
        find_by(actor.unreplicated.payments, &Payment::activation, activation.handle);
    return !is_passive(sim.pack(), activation.ability) &&
           (is_after(mark, activation.handle) || (payment && payment->last_paid > mark.at));
  });
  for (const Handle handle : running) end_activation(sim, actor, handle, Ending::kCancelled);

  const auto received = handles_where(actor.asc.effects, [&](const ActiveEffect& active) {
    const EffectContext& context = active.spec.context;
    const bool comes_with_it =
        context.source == actor.id && (!context.ability || is_passive(sim.pack(), context.ability));
    return is_after(mark, active.handle) && is_marked(marks, context.source) && !comes_with_it;
  });
  for (const Handle handle : received) remove_effect(sim, actor, handle);

  retract_hazards(
      actor.world.hazards, actor.timers,
      [&](Handle handle, const Payload& /*payload*/) { return is_after(mark, handle); });
  for (const ActorId id : actor.unreplicated.summons) {
    Actor* summon = sim.find(id);
    if (summon != nullptr && summon->world.summoned_at > mark.at) despawn_actor(sim, *summon);
  }
}

}  // namespace

void retract_all_hazards(Simulation& sim) {
  const auto is_made_in_play = [](Handle /*handle*/, const Payload& payload) {
    return bool(payload.ability);
  };
  retract_hazards(sim.state.world.hazards, sim.state.timers, is_made_in_play);
  for (Actor& actor : sim.state.actors)
    retract_hazards(actor.world.hazards, actor.timers, is_made_in_play);
}

Mark mark_of(const Simulation& sim, const Actor& actor) {
  return {sim.now(), actor.handles, actor.unreplicated.one_sided_handles};
}

void retract_since(Simulation& sim, const Marks& marks) {
  for (const auto& [slot, mark] : marks) {
    if (slot < sim.state.actors.size() && sim.state.actors[slot].exists) {
      retract_from(sim, sim.state.actors[slot], mark, marks);
    }
  }
  // Of those who have gone, nothing tells what came first.
  retract_hazards(
      sim.state.world.hazards, sim.state.timers,
      [&](Handle /*handle*/, const Payload& payload) { return is_marked(marks, payload.owner); });
  for (EffectOnAbsent& each : sim.state.world.effects_on_absent) {
    each.removed = each.removed || is_marked(marks, each.actor);
  }
}

}  // namespace gasworks::sim
