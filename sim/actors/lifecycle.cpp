#include "sim/actors/lifecycle.h"

#include "sim/abilities/ending.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/passives.h"
#include "sim/actors/given_effects.h"
#include "sim/actors/inventory.h"
#include "sim/attributes/attribute_values.h"
#include "sim/formulas/evaluate.h"
#include "sim/simulation.h"
#include "sim/tags/owned_tags.h"
#include "sim/world/world.h"

namespace gasworks::sim {
namespace {

// Removing an effect may apply another. One that always comes back is left after this many tries.
constexpr int kMaxClearingRounds = 8;

Actor* claim_slot(Simulation& sim) {
  auto& actors = sim.state.actors;
  std::size_t slot = 0;
  while (slot < actors.size() && actors[slot].exists) ++slot;
  if (slot >= kMaxActors) return nullptr;
  Actor& actor = slot < actors.size() ? actors[slot] : actors.emplace_back();
  actor.id.slot = static_cast<std::uint16_t>(slot);
  if (++actor.id.generation == 0) actor.id.generation = 1;
  actor.exists = true;
  return &actor;
}

void clear_effects(Simulation& sim, Actor& actor) {
  for (int round = 0; round < kMaxClearingRounds; ++round) {
    const auto doomed = handles_where(actor.asc.effects, [&](const ActiveEffect& active) {
      return !sim.pack()[active.spec.effect].survives_respawn;
    });
    for (const Handle handle : doomed) remove_effect(sim, actor, handle);
  }
}

void reset_attributes(Simulation& sim, Actor& actor) {
  const Pack& pack = sim.pack();
  List<BaseValue, 32> values;
  for (const BaseValue& initial : pack[actor.pawn].attributes) {
    if (!pack[initial.attribute].rules.persist) values.push_back(initial);
  }
  for (std::size_t i = 0; i < actor.inventory.size(); ++i) {
    InventorySlot& slot = actor.inventory[i];
    if (!slot.item) continue;
    for (const ItemAttribute& own : pack[slot.item].attributes) {
      if (own.rules.persist) continue;
      if (BaseValue* stored = find_by(slot.attributes, &BaseValue::attribute, own.attribute)) {
        stored->base = own.rules.initial;
      } else if (static_cast<std::int32_t>(i) == actor.equipped &&
                 find_attribute(actor, own.attribute) != nullptr) {
        values.push_back({own.attribute, own.rules.initial});
      }
    }
  }
  assign_attributes(sim, actor, {values.data(), values.size()});
}

void finish_reset(Simulation& sim, Actor& actor) {
  actor.unreplicated.resetting = false;
  restart_passives(sim, actor);
  update_respawn_timer(sim, actor);
}

void remove_actor(Simulation& sim, Actor& actor) {
  // With no grants nothing can start again, so nothing is left holding an effect on another actor.
  actor.unreplicated.resetting = true;
  actor.asc.grants.clear();
  cancel_all_abilities(sim, actor);
  on_despawn(sim, actor);
  sim.report(ActorDespawned{actor.id});
  actor = Actor{.id = actor.id};
}

}  // namespace

Actor* spawn_actor(Simulation& sim, const SpawnRequest& request) {
  const Pack& pack = sim.pack();
  const Pawn& pawn = pack[request.pawn];
  Actor* const claimed = claim_slot(sim);
  if (claimed == nullptr) {
    sim.report(
        Fault{{},
              Fault::Kind::kLimitReached,
              pawn.name + ": the match already has " + std::to_string(kMaxActors) + " actors"});
    return nullptr;
  }
  Actor& actor = *claimed;
  const std::uint64_t serial = sim.state.actors_spawned++;
  actor.pawn = request.pawn;
  actor.team = request.team;
  actor.control = request.control;
  actor.aim.yaw = request.yaw;
  actor.world.home = request.position;
  actor.world.home_yaw = request.yaw;
  actor.random.state = derive_seed(sim.options().seed, 2 * serial);
  actor.shared_seed = derive_seed(sim.options().seed, 2 * serial + 1);
  actor.unreplicated.resetting = true;
  sim.report(ActorSpawned{actor.id});

  teleport(sim, actor, request.position);
  assign_attributes(sim, actor, pawn.attributes);
  grant_abilities(sim, actor, pawn.abilities, GrantSource::kPawn);
  for (const TagId tag : pawn.tags) set_tag_held(sim, actor, tag, true);
  give_effects(sim, actor, pawn.effects, GrantSource::kPawn);
  for (std::size_t slot = 0; slot < pawn.inventory.size(); ++slot) {
    write_slot(sim, actor, static_cast<std::int32_t>(slot), new_item(pack, pawn.inventory[slot]));
  }
  finish_reset(sim, actor);
  return claimed;
}

void respawn_actor(Simulation& sim, Actor& actor) {
  if (actor.unreplicated.resetting || actor.control == Control::kProxy) return;
  actor.unreplicated.resetting = true;
  cancel_timer(actor.timers, TimerKind::kRespawn, Handle::kNone);
  cancel_all_abilities(sim, actor);
  clear_effects(sim, actor);
  reset_attributes(sim, actor);

  const SpawnPoint* spawn = choose_spawn(sim, actor.team);
  actor.aim = {spawn != nullptr ? spawn->yaw : actor.world.home_yaw, 0};
  teleport(sim, actor, spawn != nullptr ? spawn->at : actor.world.home);
  sim.report(ActorSpawned{actor.id, true});

  give_effects(sim, actor, sim.pack()[actor.pawn].effects, GrantSource::kPawn);
  if (const ItemId item = equipped_item(actor); item && !actor.unreplicated.changing_item) {
    give_effects(sim, actor, sim.pack()[item].effects, GrantSource::kItem);
  }
  finish_reset(sim, actor);
}

void update_respawn_timer(Simulation& sim, Actor& actor) {
  const RespawnRule& rule = sim.pack()[actor.pawn].respawn;
  if (rule.when.empty() || actor.unreplicated.resetting) return;
  if (!rule.when.selects(actor.asc.tags)) {
    cancel_timer(actor.timers, TimerKind::kRespawn, Handle::kNone);
  } else if (find_timer(actor.timers, TimerKind::kRespawn, Handle::kNone) == nullptr) {
    FormulaContext context{.sim = sim, .source = &actor, .target = &actor, .random = &actor.random};
    schedule(sim, &actor, sim.now() + from_seconds(evaluate(rule.after, context)),
             TimerKind::kRespawn, Handle::kNone);
  }
}

void despawn_actor(Simulation& sim, Actor& actor) {
  if (actor.unreplicated.despawning) return;
  actor.unreplicated.despawning = true;
  sim.despawning.push_back(actor.id);
}

void finish_despawns(Simulation& sim) {
  // By index, as one actor's going may take others with it.
  for (std::size_t i = 0; i < sim.despawning.size(); ++i) {
    if (Actor* actor = sim.find(sim.despawning[i])) remove_actor(sim, *actor);
  }
  sim.despawning.clear();
}

}  // namespace gasworks::sim
