// One actor's slice of the state (rule P1). It is plain data: copy it, hash it, send it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/core/aim.h"
#include "sim/core/luck.h"
#include "sim/pack/attribute.h"
#include "sim/pack/gameplay_tag.h"
#include "sim/pack/tag_counts.h"
#include "sim/state/ability_state.h"
#include "sim/state/active_effect.h"
#include "sim/state/attribute_value.h"
#include "sim/state/montage_playback.h"
#include "sim/state/timer.h"
#include "sim/state/world_state.h"

namespace gasworks::sim {

enum class Control : std::uint8_t {
  kServer,
  kClient,
  // Another player's actor in a client's simulation: it can be aimed at, and nothing else.
  kProxy,
};

struct InventorySlot {
  // None for an empty slot.
  ItemId item;
  // While the item is equipped, these are among its owner's attributes instead.
  List<BaseValue, 2> attributes;
  // Tells it from its owner's other items, past and present. Zero for an empty slot.
  std::uint32_t serial = 0;
  std::int32_t count = 1;
};

// The ability system component.
struct AbilitySystem {
  // From every source, with parents folded in.
  TagCounts tags;
  TagCounts loose_tags;
  // Abilities whose tags match one of these are refused.
  TagCounts blocks;
  TagCounts active_cues;
  // In order of id.
  std::vector<AttributeValue> attributes;
  // The rest are oldest first.
  std::vector<ActiveEffect> effects;
  std::vector<GivenEffect> given_effects;
  std::vector<CarriedEffect> carried_effects;
  std::vector<AbilityGrant> grants;
  std::vector<AbilitySpec> abilities;
  std::vector<Activation> activations;
  std::vector<Task> tasks;
  std::vector<CachedClaim> claims;
  TagList inputs_down;
  MontagePlayback montage;
};

// An activation that has given up something stored.
struct Payment {
  Handle activation = Handle::kNone;
  Time last_paid{};
  // Never, once somebody has gained by it.
  Time owed_since = kNever;
};

// What the simulation keeps about an actor on this side only. It is never sent.
struct Unreplicated {
  // Actors with effects that read this one live.
  std::vector<ActorId> followers;
  // The pawns that it has summoned and that are still there, in order of slot.
  std::vector<ActorId> summons;
  // By activations that may have ended since.
  std::vector<Payment> payments;
  // The operators' gifts that it has had since its profile was loaded.
  std::vector<std::int64_t> gifts_taken;
  // The ages that this client's connection allows the view of a claim (rule D5).
  Duration least_rewind{};
  Duration rewind_limit = kLongestDuration;
  // How old the view of its latest frame was (rule H4).
  Duration view_lag{};
  Journey journey;
  // At its last move there was a body that it might be standing on, or in.
  bool is_near_body = false;
  // Activations that run on one side only count their handles apart, to leave the others in step.
  std::uint32_t one_sided_handles = 0;
  // Its pawn is being set up, or its item changed, so passives and held inputs wait (rule B13).
  bool resetting = false;
  bool changing_item = false;
  bool despawning = false;
  // It despawns because its player is leaving (rule B14), or its round is over.
  bool leaving = false;
  // Its passives have yet to raise their maximums, which cap its earnings afterwards (rule B13).
  bool awaiting_passives = false;
};

struct Actor {
  ActorId id;
  // False for a free slot.
  bool exists = false;
  PawnId pawn;
  Team team = 0;
  Control control = Control::kServer;
  // Its client has asked the server to make its target data (rule D3).
  bool server_aims = false;

  Body body;
  Vec2 move{};
  Aim aim;
  PawnState world;

  AbilitySystem asc;
  std::vector<InventorySlot> inventory;
  std::int32_t equipped = 0;
  std::uint32_t items_given = 0;

  TimerList timers;
  std::uint32_t handles = 0;
  // Blank in the slice that its owner is sent.
  Luck random;

  Unreplicated unreplicated;
};

inline constexpr std::uint32_t kFirstOneSidedHandle = 1U << 31U;

inline Handle next_handle(Actor& actor) { return Handle{++actor.handles}; }
inline Handle next_one_sided_handle(Actor& actor) {
  return Handle{kFirstOneSidedHandle + actor.unreplicated.one_sided_handles++};
}
constexpr bool is_one_sided(Handle handle) {
  return static_cast<std::uint32_t>(handle) >= kFirstOneSidedHandle;
}

// Each is null if there is none. Any reaction may leave the pointer dangling.
template <class AnyActor>
auto* find_attribute(AnyActor& actor, AttributeId attribute) {
  return find_by(actor.asc.attributes, &AttributeValue::attribute, attribute);
}
template <class AnyActor>
auto* find_effect(AnyActor& actor, Handle handle) {
  // Oldest first is also in order of handle.
  const auto found = std::ranges::lower_bound(actor.asc.effects, handle, {}, &ActiveEffect::handle);
  return found != actor.asc.effects.end() && found->handle == handle ? &*found : nullptr;
}
template <class AnyActor>
auto* find_ability(AnyActor& actor, AbilityId ability) {
  return find_by(actor.asc.abilities, &AbilitySpec::ability, ability);
}
template <class AnyActor>
auto* find_activation(AnyActor& actor, Handle handle) {
  return find_by(actor.asc.activations, &Activation::handle, handle);
}
template <class AnyActor>
auto* find_task(AnyActor& actor, Handle handle) {
  return find_by(actor.asc.tasks, &Task::handle, handle);
}

inline ItemId equipped_item(const Actor& actor) {
  const auto slot = static_cast<std::size_t>(actor.equipped);
  return slot < actor.inventory.size() ? actor.inventory[slot].item : ItemId{};
}
inline std::uint32_t equipped_serial(const Actor& actor) {
  const auto slot = static_cast<std::size_t>(actor.equipped);
  return slot < actor.inventory.size() ? actor.inventory[slot].serial : 0;
}

}  // namespace gasworks::sim
