#include "sim/rules/actors/lifecycle.h"

#include <utility>

#include "sim/core/random.h"
#include "sim/rules/abilities/ending.h"
#include "sim/rules/abilities/grants.h"
#include "sim/rules/abilities/passives.h"
#include "sim/rules/actors/death.h"
#include "sim/rules/actors/given_effects.h"
#include "sim/rules/actors/headroom.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tags/owned_tags.h"
#include "sim/rules/world/bodies.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Removing an effect may apply another. One that always comes back is left after this many tries.
constexpr int kMaxClearingRounds = 8;

void clear_effects(Simulation& sim, Actor& actor) {
  for (int round = 0; round < kMaxClearingRounds; ++round) {
    const auto doomed = handles_where(actor.asc.effects, [&](const ActiveEffect& active) {
      const RespawnPolicy policy = sim.pack()[active.spec.effect].on_respawn;
      return policy == RespawnPolicy::kRemove ||
             (policy == RespawnPolicy::kRemoveUnlessStored && !active.is_stored);
    });
    for (const Handle handle : doomed) remove_effect(sim, actor, handle);
  }
}

void reset_attributes(Simulation& sim, Actor& actor) {
  const Pack& pack = sim.pack();
  List<BaseValue, 32> values;
  for (const BaseValue& initial : pack[actor.pawn].attributes) {
    if (!pack[initial.attribute].rules.is_kept()) values.push_back(initial);
  }
  for (std::size_t i = 0; i < actor.inventory.size(); ++i) {
    InventorySlot& slot = actor.inventory[i];
    if (!slot.item) continue;
    for (const ItemAttribute& own : pack[slot.item].attributes) {
      if (own.rules.is_kept()) continue;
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

// One passive may pay before another has raised the maximum, so earnings are capped after them all.
KeptBases await_passives(const Simulation& sim, Actor& actor) {
  actor.unreplicated.awaiting_passives = true;
  return kept_bases(sim.pack(), actor);
}

void finish_reset(Simulation& sim, Actor& actor, const KeptBases& owned) {
  actor.unreplicated.resetting = false;
  restart_passives(sim, actor);
  actor.unreplicated.awaiting_passives = false;
  cap_kept_bases(sim, actor, owned);
  update_respawn_timer(sim, actor);
}

void remove_actor(Simulation& sim, Actor& actor) {
  // With no grants nothing can start again, so nothing is left holding an effect on another actor.
  actor.unreplicated.resetting = true;
  actor.asc.grants.clear();
  cancel_all_abilities(sim, actor);
  on_despawn(sim, actor);
  sim.report(ActorDespawned{actor.id});
  if (sim.is_authority()) sim.state.active_effects -= actor.asc.effects.size();
  sim.state.first_free_slot = std::min<std::uint64_t>(sim.state.first_free_slot, actor.id.slot);
  actor = Actor{.id = actor.id};
}

}  // namespace

Actor* claim_slot(Simulation& sim) {
  auto& actors = sim.state.actors;
  std::uint64_t& slot = sim.state.first_free_slot;
  sim.work.spend(price::kSpawn);
  while (slot < actors.size() && actors[slot].exists) ++slot;
  if (slot >= kMaxActors) return nullptr;
  Actor& actor = slot < actors.size() ? actors[slot] : actors.emplace_back();
  actor.id.slot = static_cast<std::uint16_t>(slot);
  if (++actor.id.generation == 0) actor.id.generation = 1;
  actor.exists = true;
  reserve_lists(actor);
  reserve_working_memory(sim);
  return &actor;
}

Actor* spawn_actor(Simulation& sim, const SpawnRequest& request,
                   const std::function<void(Actor&)>& restore) {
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
  actor.random.key = derive_seed(sim.options().seed, 2 * serial);
  actor.unreplicated.resetting = true;
  sim.report(ActorSpawned{actor.id});

  add_barrier(sim, actor);
  teleport(sim, actor, request.position);
  assign_attributes(sim, actor, pawn.attributes);
  cap_kept_bases(sim, actor, {});
  grant_abilities(sim, actor, pawn.abilities, GrantSource::kPawn);
  for (const TagId tag : pawn.tags) set_tag_held(sim, actor, tag, true);
  give_effects(sim, actor, pawn.effects, GrantSource::kPawn);
  give_starting_items(sim, actor);
  if (restore) restore(actor);
  finish_reset(sim, actor, await_passives(sim, actor));
  return claimed;
}

namespace {

// The spawn point depends on where everybody is, which a client cannot foresee. Chosen this long
// ahead, it is in the client's slice before it is needed, and the respawn is predicted exactly.
constexpr Duration kRespawnNotice = std::chrono::seconds(1);
// The countdown's two timers.
constexpr Handle kCountdownEnds = Handle::kNone;
constexpr Handle kSpawnIsChosen{1};

void stop_countdown(Actor& actor) {
  cancel_timer(actor.timers, TimerKind::kRespawn, kSpawnIsChosen);
  cancel_timer(actor.timers, TimerKind::kRespawn, kCountdownEnds);
}

void choose_home(Simulation& sim, Actor& actor) {
  // While it chooses, it counts as being where it is, not where it last spawned.
  const Vec3 old_home = std::exchange(actor.world.home, actor.body.position);
  const SpawnPoint* spawn = choose_spawn(sim, actor.team);
  actor.world.home = spawn != nullptr ? spawn->at : old_home;
  if (spawn != nullptr) actor.world.home_yaw = spawn->yaw;
}

void respawn_at_home(Simulation& sim, Actor& actor) {
  actor.unreplicated.resetting = true;
  const KeptBases owned = await_passives(sim, actor);
  const bool loses_items = sim.pack()[actor.pawn].keep_inventory == Lifetime::kLife;
  stop_countdown(actor);
  cancel_all_abilities(sim, actor);
  revoke_abilities(sim, actor, GrantSource::kLife);
  if (loses_items) empty_inventory(sim, actor);
  clear_effects(sim, actor);
  forget_life_of(sim, actor.id);
  ++actor.world.respawns;
  reset_attributes(sim, actor);

  actor.aim = {actor.world.home_yaw, 0};
  actor.world.crouched = false;
  if (std::exchange(actor.unreplicated.journey, {}).phase != Journey::Phase::kNone) actor.move = {};
  teleport(sim, actor, actor.world.home);
  sim.report(ActorSpawned{actor.id, true});

  give_effects(sim, actor, sim.pack()[actor.pawn].effects, GrantSource::kPawn);
  if (loses_items) {
    give_starting_items(sim, actor);
  } else if (const ItemId item = equipped_item(actor); item && !actor.unreplicated.changing_item) {
    give_effects(sim, actor, sim.pack()[item].effects, GrantSource::kItem);
  }
  finish_reset(sim, actor, owned);
}

}  // namespace

void respawn_actor(Simulation& sim, Actor& actor) {
  if (actor.unreplicated.resetting || actor.control == Control::kProxy) return;
  choose_home(sim, actor);
  respawn_at_home(sim, actor);
}

void on_respawn_timer(Simulation& sim, Actor& actor, Handle handle) {
  if (handle == kSpawnIsChosen) return choose_home(sim, actor);
  respawn_at_home(sim, actor);
}

bool has_chosen_spawn(const Actor& actor) {
  return find_timer(actor.timers, TimerKind::kRespawn, kCountdownEnds) != nullptr &&
         find_timer(actor.timers, TimerKind::kRespawn, kSpawnIsChosen) == nullptr;
}

void update_respawn_timer(Simulation& sim, Actor& actor) {
  const RespawnRule& rule = sim.pack()[actor.pawn].respawn;
  if (rule.when.empty() || actor.unreplicated.resetting) return;
  if (!rule.when.selects(actor.asc.tags)) {
    stop_countdown(actor);
  } else if (find_timer(actor.timers, TimerKind::kRespawn, kCountdownEnds) == nullptr) {
    FormulaContext context{.sim = sim, .source = &actor, .target = &actor, .random = &actor.random};
    const Time due = sim.now() + from_seconds(evaluate(rule.after, context));
    if (due - kRespawnNotice > sim.now()) {
      schedule(sim, &actor, due - kRespawnNotice, TimerKind::kRespawn, kSpawnIsChosen);
    } else {
      choose_home(sim, actor);
    }
    schedule(sim, &actor, due, TimerKind::kRespawn, kCountdownEnds);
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
