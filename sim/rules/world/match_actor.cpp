#include "sim/rules/world/match_actor.h"

#include <algorithm>
#include <utility>

#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

void tell_match(Simulation& sim, const EventPayload& event) {
  if (Actor* match = match_actor(sim)) send_event(sim, *match, event);
}

bool match_listens_for(const Simulation& sim, TagId event) {
  const Actor* match = match_actor(sim);
  const Pack& pack = sim.pack();
  const auto is_for_it = [&](const AbilityTrigger& trigger) {
    return trigger.kind == AbilityTrigger::Kind::kEvent && trigger.tag == event;
  };
  return match != nullptr &&
         std::ranges::any_of(match->asc.abilities, [&](const AbilitySpec& spec) {
           return std::ranges::any_of(pack[spec.ability].triggers, is_for_it);
         });
}

void add_player(Simulation& sim, const Actor& actor, TagId event) {
  if (!actor.world.is_player) return;
  sim.state.world.players.push_back({actor.id, actor.team});
  tell_match(sim, {.tag = event, .instigator = actor.id, .target = actor.id});
}

void remove_player(Simulation& sim, const Actor& actor) {
  const auto is_its = [&](const PlayerSeat& seat) { return seat.actor == actor.id; };
  if (!actor.world.is_player || std::erase_if(sim.state.world.players, is_its) == 0) return;
  tell_match(sim,
             {.tag = sim.pack().match.events.left, .instigator = actor.id, .target = actor.id});
}

void change_team(Simulation& sim, Actor& actor, Team team) {
  if (actor.team == team || sim.pack().is_built_in(actor.pawn)) return;
  const Team old_team = actor.team;
  for (List<Actor*, 8> turning{&actor}; !turning.empty();) {
    Actor& each = *turning.back();
    turning.pop_back();
    sim.work.spend(price::kVisit * (1 + each.unreplicated.summons.size()));
    each.team = team;
    if (sim.is_authority()) record_position(sim, each);
    for (const ActorId id : each.unreplicated.summons) {
      Actor* summon = sim.find(id);
      if (summon != nullptr && summon->team == old_team && !sim.pack().is_built_in(summon->pawn)) {
        turning.push_back(summon);
      }
    }
  }
  if (PlayerSeat* seat = find_by(sim.state.world.players, &PlayerSeat::actor, actor.id))
    seat->team = team;
}

}  // namespace gasworks::sim
