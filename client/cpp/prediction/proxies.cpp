#include "client/cpp/prediction/proxies.h"

#include "client/cpp/view/convert.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/world/bodies.h"
#include "wire/entity_id.h"

namespace gasworks::client {
namespace {

void place_proxy(const sim::Pack& pack, sim::ActorId id, const Entity& entity, sim::Actor& proxy) {
  proxy.id = id;
  proxy.exists = true;
  proxy.control = sim::Control::kProxy;
  proxy.pawn = sim::PawnId::at(entity.pawn);
  proxy.team = static_cast<sim::Team>(entity.team);
  proxy.body.position = simulated(entity.position);
  proxy.aim = simulated(entity.aim);
  proxy.world.crouched = entity.crouched;
  proxy.world.summoner = wire::actor_of(entity.owner);

  proxy.asc.tags.entries.clear();
  sim::TagChanges unheeded;
  for (const Id held : entity.tags) {
    const sim::TagId tag = sim::TagId::at(held);
    sim::count_tags(pack.tags, proxy.asc.tags, {&tag, 1}, unheeded);
  }
  proxy.asc.attributes.clear();
  for (const auto& [attribute, value] : entity.attributes) {
    proxy.asc.attributes.push_back({sim::AttributeId::at(attribute), value, value});
  }
}

}  // namespace

void place_proxies(sim::Simulation& sim, sim::ActorId self, std::span<const Entity> entities) {
  auto& actors = sim.state.actors;
  for (sim::Actor& actor : actors) actor.exists = actor.id == self;
  sim.state.world.barriers.clear();

  for (const Entity& entity : entities) {
    const sim::ActorId id = wire::actor_of(entity.id);
    if ((entity.kind != EntityKind::kActor && entity.kind != EntityKind::kMatch) || !id ||
        id.slot == self.slot)
      continue;
    if (id.slot >= actors.size()) actors.resize(id.slot + 1U);
    place_proxy(sim.pack(), id, entity, actors[id.slot]);
    sim::add_barrier(sim, actors[id.slot]);
  }
}

void place_scoreboard(sim::Simulation& sim, std::span<const Player> players,
                      std::span<const std::int32_t> team_scores) {
  sim::WorldState& world = sim.state.world;
  world.team_scores.assign(team_scores.begin(), team_scores.end());
  world.players.clear();
  for (const Player& player : players)
    world.players.push_back({wire::actor_of(player.entity), static_cast<sim::Team>(player.team)});
}

}  // namespace gasworks::client
