// What to draw this frame.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/cpp/types.h"

namespace gasworks::client {

struct AttributeValue {
  Id attribute = kNoId;
  double value = 0;
};

struct MontagePlayback {
  // kNoId if none is playing.
  Id montage = kNoId;
  // In seconds at rate 1.
  float position = 0;
  float rate = 1;
};

enum class EntityKind : std::uint8_t { kActor, kProjectile, kArea };

struct Entity {
  EntityId id = 0;
  EntityKind kind = EntityKind::kActor;
  // 0 is no team, and everyone's enemy.
  std::uint32_t team = 0;
  Vector position;
  Aim aim;

  // Of an actor. Each list is in order of id. Holding a tag implies its parents, which are not
  // listed; `cues` are the looping ones that are active.
  Id pawn = kNoId;
  std::vector<AttributeValue> attributes;
  std::vector<Id> tags;
  std::vector<Id> cues;
  MontagePlayback montage;
  Id item = kNoId;

  // Of a projectile or an area.
  EntityId owner = 0;
  Id ability = kNoId;
  float radius = 0;
};

// The attribute's current value, if the entity has it and this player may know it.
std::optional<double> find_attribute(const Entity& entity, Id attribute);

struct AbilitySpec {
  Id ability = kNoId;
  std::uint32_t level = 1;
  // The input tags bound to it.
  std::vector<Id> inputs;
  bool active = false;
  // How many times it can be used before its cooldown stops it: 1 or 0 unless it has charges.
  std::uint32_t charges = 1;
  // Both zero unless it is on cooldown.
  Duration cooldown_left{};
  Duration cooldown_duration{};
};

struct ActiveEffect {
  Id effect = kNoId;
  std::uint32_t stacks = 1;
  // Absent if it lasts until it is removed.
  std::optional<Duration> time_left;
  bool inhibited = false;
  EntityId source = 0;
};

struct InventorySlot {
  std::uint32_t slot = 0;
  Id item = kNoId;
  bool equipped = false;
  // The item's own, such as its ammunition.
  std::vector<AttributeValue> attributes;
};

// Targeting that waits for the player to confirm or cancel it.
struct TargetPreview {
  Id ability = kNoId;
  // What confirming now would pick. A client that does not predict has neither.
  std::optional<Vector> location;
  std::vector<EntityId> actors;
};

struct Player {
  EntityId entity = 0;
  // Another player typed this: show it as text, never as markup.
  std::string display_name;
  std::uint32_t team = 0;
  std::int32_t score = 0;
  bool connected = true;
};

// With no winner of either kind, a draw.
struct MatchResult {
  // "score_limit", "time_limit", "admin", "shutdown", "abandoned", "fault" or "over_budget".
  std::string reason;
  std::uint32_t winning_team = 0;
  EntityId winner = 0;
};

struct State {
  // Together, they bring this player back to this pawn.
  std::string player_id;
  std::string match_id;
  // Since the match began, as the player's own pawn has it.
  Duration time{};
  // The earlier time at which `entities` are shown.
  Duration view_time{};
  // Absent in a match with no time limit.
  std::optional<Duration> time_left;

  // The player's own pawn: predicted, and smoothed over corrections.
  Entity self;
  std::vector<AbilitySpec> abilities;
  std::vector<ActiveEffect> effects;
  // The slots that hold an item.
  std::vector<InventorySlot> inventory;
  std::vector<TargetPreview> targeting;

  // All else in the player's interest, in order of id. The player's own projectiles are predicted;
  // the rest are interpolated, a little in the past.
  std::vector<Entity> entities;

  std::vector<Player> players;
  // Team 1 first.
  std::vector<std::int32_t> team_scores;
  std::optional<MatchResult> result;
};

// The player's own pawn or one of `entities`, or null.
const Entity* find_entity(const State& state, EntityId id);

}  // namespace gasworks::client
