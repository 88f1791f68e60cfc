// Pawns and items as a pack defines them. The loader has folded their ability sets in.
#pragma once

#include <string>
#include <vector>

#include "sim/core/time.h"
#include "sim/geometry/movement.h"
#include "sim/pack/attribute.h"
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
  TagQuery immobile_if;
  RespawnRule respawn;
  MovementSettings movement;
  std::vector<Socket> sockets;
  std::vector<HitZone> zones;
};

}  // namespace gasworks::sim
