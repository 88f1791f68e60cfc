// What the simulation reports as it runs. Nothing in it reads these back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/pack/modifier.h"
#include "sim/state/results.h"
#include "sim/state/target_data.h"

namespace gasworks::sim {

struct ActorSpawned {
  ActorId actor;
  bool respawned = false;
  // For a new one, which may be gone by the time that this is read.
  PawnId pawn;
  ActorId summoner;
};

struct ActorDespawned {
  ActorId actor;
};

struct ActivationVerdict {
  ActorId actor;
  AbilityId ability;
  PredictionKey key = 0;
  ActivationCause cause = ActivationCause::kRequest;
  ActivationResult result = ActivationResult::kOk;
};

struct AbilityEnded {
  ActorId actor;
  AbilityId ability;
  PredictionKey key = 0;
  bool cancelled = false;
};

struct TargetDataVerdict {
  ActorId actor;
  AbilityId ability;
  PredictionKey key = 0;
  TargetDataResult result = TargetDataResult::kValid;
  // The claim failed for `result`, and the server's own data was used.
  bool replaced = false;
  // A client made the data, rather than the server.
  bool claimed = false;
  // For a claim about actors: the age of the view from which it was made.
  Duration rewind{};
  // It named an actor that its player had not been shown, of whom `result` must not tell (rule V3).
  bool names_unseen = false;
};

// Also when it was refused.
struct EffectApplied {
  ActorId actor;
  ActorId source;
  EffectId effect;
  ApplicationResult result = ApplicationResult::kApplied;
  double level = 1;
};

struct EffectRemoved {
  ActorId actor;
  EffectId effect;
  RemovalCause cause = RemovalCause::kExpired;
};

// An attribute that has `tag_at_min` or `event_at_min` got there: a death, for one.
struct AttributeDepleted {
  ActorId actor;
  AttributeId attribute;
  ActorId instigator;
  AbilityId ability;
};

// A death that counts (rule O3).
struct Killed {
  ActorId actor;
  ActorId killer;
};

struct CueFired {
  enum class Kind : std::uint8_t { kExecuted, kAdded, kRemoved };

  ActorId actor;
  TagId cue;
  Kind kind = Kind::kExecuted;
  ActorId source;
  // Of the source's activation that caused it.
  PredictionKey key = 0;
  float magnitude = 0;
  // The hit, if there was one, or else the actor's centre.
  Vec3 location{};
  // It belongs to its place and not to its actor, as a projectile's impact does.
  bool is_of_place = false;
};

struct MontageChanged {
  enum class Kind : std::uint8_t { kStarted, kJumped, kCompleted, kStopped };

  ActorId actor;
  MontageId montage;
  Kind kind = Kind::kStarted;
  PredictionKey key = 0;
  Duration position{};
  float rate = 1;
};

// A step granted or levelled an ability for good, and the profile should follow.
struct StoredGrantChanged {
  ActorId actor;
  AbilityId ability;
  std::int32_t level = 1;
  TagId input;
};

struct InventoryChanged {
  ActorId actor;
};

struct ScoreChanged {
  ActorId actor;
  std::int32_t change = 0;
  std::int32_t score = 0;
};

// WorldState has the result.
struct MatchEnded {};

// What a `log` step says.
struct Logged {
  ActorId actor;
  AbilityId ability;
  std::string text;
};

// Something in the pack went wrong. It is counted and logged, and the match goes on.
struct Fault {
  enum class Kind : std::uint8_t {
    kChainCut,
    kNotFinite,
    kMissingCallerValue,
    kLimitReached,
    kInexact
  };

  ActorId actor;
  Kind kind = Kind::kChainCut;
  std::string detail;
};

// The rest are reported only while tracing, to explain a run.

// One of the values that the next FormulaEvaluated was made from.
struct FormulaRead {
  ProgramId program;
  std::uint32_t instruction = 0;
  double value = 0;
};

struct FormulaEvaluated {
  ProgramId program;
  double value = 0;
};

// An instant or periodic modifier, or a held one that counts toward the next AttributeChanged.
struct ModifierCounted {
  ActorId actor;
  EffectId effect;
  AttributeId attribute;
  ModifierOp op = ModifierOp::kAdd;
  // With its stacks.
  double magnitude = 0;
  bool held = false;
};

struct AttributeChanged {
  ActorId actor;
  AttributeId attribute;
  double old_base = 0;
  double base = 0;
  double old_current = 0;
  double current = 0;
  bool clamped = false;
};

struct EffectChanged {
  enum class Kind : std::uint8_t { kExecuted, kInhibited, kResumed, kRestacked };

  ActorId actor;
  EffectId effect;
  Kind kind = Kind::kExecuted;
  std::int32_t stacks = 1;
};

struct TagChanged {
  ActorId actor;
  TagId tag;
  bool added = false;
};

struct GameplayEventSent {
  ActorId actor;
  TagId tag;
  ActorId instigator;
  double magnitude = 0;
};

struct StepRan {
  ActorId actor;
  AbilityId ability;
  StepId step;
};

struct TargetsFound {
  ActorId actor;
  AbilityId ability;
  std::vector<ActorId> found;
};

// It struck an actor, or with none the level; or its fuse, range or time ran out.
struct ProjectileArrived {
  ActorId actor;
  AbilityId ability;
  Vec3 at{};
  ActorId struck;
  bool goes_off = false;
};

struct Event {
  Time at{};
  // How deep in a chain of reactions it happened.
  std::uint8_t depth = 0;
  std::variant<ActorSpawned, ActorDespawned, ActivationVerdict, AbilityEnded, TargetDataVerdict,
               EffectApplied, EffectRemoved, AttributeDepleted, CueFired, MontageChanged,
               StoredGrantChanged, InventoryChanged, ScoreChanged, MatchEnded, Fault, FormulaRead,
               FormulaEvaluated, ModifierCounted, AttributeChanged, EffectChanged, TagChanged,
               GameplayEventSent, StepRan, Killed, Logged, TargetsFound, ProjectileArrived>
      what;
};

// As the rulebook, scenarios, metrics and logs spell them: "on_cooldown", "no_line_of_sight".
std::string_view name_of(ActivationResult result);
std::string_view name_of(TargetDataResult result);
std::string_view name_of(ApplicationResult result);
std::string_view name_of(Fault::Kind kind);

}  // namespace gasworks::sim
