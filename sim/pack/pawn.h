// Pawns and items as a pack defines them. The loader has folded their ability sets in.
#pragma once

#include <string>
#include <vector>

#include "sim/core/limits.h"
#include "sim/core/time.h"
#include "sim/geometry/movement.h"
#include "sim/pack/attribute.h"
#include "sim/pack/filter.h"
#include "sim/pack/gameplay_effect.h"

namespace gasworks::sim {

struct ItemAttribute {
  // One that is `on_item`.
  AttributeId attribute;
  AttributeRules rules;
};

struct Item {
  std::string name;
  std::vector<GrantedAbility> abilities;
  std::vector<EffectId> effects;
  std::vector<ItemAttribute> attributes;
  // How many share a slot. One that stacks has no attributes.
  std::int32_t stack = 1;
  // The kind of equipment slot in which it is worn, if any.
  NameId slot;
  // Held in any slot, at the level of its count.
  std::vector<EffectId> carried;
};

// With neither an item nor a table, it is a chance of nothing.
struct LootEntry {
  ItemId item;
  NameId table;
  Formula weight = formula_default(1);
  Formula count = formula_default(1);
};

struct LootTable {
  NameId name;
  Formula rolls = formula_default(1);
  std::vector<LootEntry> entries;
};

struct Socket {
  NameId name;
  // From the capsule's centre: forward, right, up.
  Vec3 offset{};
};

// Heights from the capsule's centre.
struct HitZone {
  NameId name;
  float above = -1e9F;
  float below = 1e9F;
};

struct RespawnRule {
  // Never, if empty.
  TagQuery when;
  Formula after;
};

// What others meet of a pawn (rule W5).
struct BodyRules {
  enum class Shape : std::uint8_t { kCapsule, kBox, kNone };

  Shape shape = Shape::kCapsule;
  // Of a box: forward, right, up.
  Vec3 half_extent{};
  bool blocks_shots = false;
  bool blocks_sight = false;
  bool blocks_movement = false;
  ActorFilter::Relation against = ActorFilter::Relation::kAny;
  TagQuery solid_if;

  bool is_box() const { return shape == Shape::kBox; }
  // One that only keeps other pawns out of its capsule is not: there may be thousands of those.
  bool is_barrier() const { return is_box() || blocks_shots || blocks_sight; }
  // Smoke is no more a target than a marker is.
  bool can_be_hit() const {
    return shape == Shape::kCapsule || (is_box() && (blocks_shots || blocks_movement));
  }
};

// Rule W6.
struct CrouchRule {
  // Never, if empty.
  TagQuery when;
  // In place of the pawn's own, but for its speed, of which it keeps a share.
  MovementSettings movement;
  float speed_share = 0.5F;
};

// Rule V2. It sees the hidden while both hold.
struct TrueSight {
  bool given = false;
  TagQuery when;
  // Zero is any distance.
  float radius = 0;
};

struct Pawn {
  std::string name;
  // All that it has, meta attributes too, each once, with its starting value.
  std::vector<BaseValue> attributes;
  std::vector<GrantedAbility> abilities;
  std::vector<EffectId> effects;
  TagList tags;
  // An empty slot has no id.
  std::vector<ItemId> inventory;
  Lifetime keep_inventory = Lifetime::kProfile;
  std::int32_t bag_size = kMaxInventorySlots;
  // The kinds of its first slots, each of which takes only what is worn there.
  std::vector<NameId> equipment;
  // The name under which a profile keeps its bag, if not its own.
  NameId shared_bag;
  TagQuery immobile_if;
  RespawnRule respawn;
  MovementSettings movement;
  CrouchRule crouch;
  BodyRules body;
  TagQuery hidden_if;
  TrueSight true_sight;
  std::vector<Socket> sockets;
  std::vector<HitZone> zones;
};

}  // namespace gasworks::sim
