// A scenario file as it was read: its game, and its steps with every name resolved.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "sim/pack/game.h"
#include "sim/rules/abilities/input.h"
#include "sim/rules/actors/bag.h"
#include "sim/rules/actors/lifecycle.h"

namespace gasworks::scenario {

struct ScenarioLimits {
  static constexpr double kSeconds = 86'400;  // Of all of one scenario's waits together.
  static constexpr double kCoordinateCm = 1e7;
  static constexpr int kTickRate = 1'000;
  static constexpr int kLeastPlayedTickRate = 10;  // By a client.
  static constexpr int kLatencyMs = 500;
};

// A place in a scenario's list of actors.
using ActorIndex = std::size_t;

struct Wait {
  sim::Duration span{};

  sim::Tick ticks(int tick_rate) const {
    return static_cast<sim::Tick>((span.count() * tick_rate + 999'999) / 1'000'000);
  }
};

struct ApplyEffect {
  sim::EffectId effect;
  ActorIndex from = 0;
  double level = 1;
  sim::CallerValues callers;
};

struct RemoveEffect {
  sim::EffectId effect;
  std::int32_t stacks = 0;
};

struct ChangeLooseTag {
  sim::TagId tag;
  bool add = true;
};

struct SetAttribute {
  sim::AttributeId attribute;
  double value = 0;
};

struct Grant {
  sim::AbilityGrant grant;
};

struct Revoke {
  sim::AbilityId ability;
};

// Anything that a player's input frame could carry.
struct IssueCommand {
  sim::Command command;
  std::vector<ActorIndex> hits;
  std::optional<ActorIndex> location_actor;
  sim::Duration view_age{};
};

struct SendEvent {
  sim::TagId tag;
  ActorIndex from = 0;
  double magnitude = 0;
};

struct Move {
  sim::Vec2 direction{};
};

struct AimAt {
  std::optional<ActorIndex> actor;
  sim::Vec3 point{};
};

struct Teleport {
  sim::Vec3 at{};
};

struct Despawn {};

struct GiveItem {
  sim::Holding goods;
  double level = 1;
};

// The step's actor comes on.
struct Spawn {
  sim::SpawnRequest request;
};

// The step's actor is from now on the newest of a pawn that has no name yet.
struct Name {
  sim::PawnId pawn;
  std::optional<ActorIndex> summoner;
};

// A number, or limits on one.
struct Amount {
  std::optional<double> exactly;
  std::optional<double> above;
  std::optional<double> at_least;
  std::optional<double> at_most;
  std::optional<double> below;
};

// One thing that an `expect` step says of its actor.
struct Expectation {
  enum class Kind : std::uint8_t {
    kAttribute,
    kBase,
    kTag,
    kStacks,
    kActive,
    kGranted,
    kCooldown,
    kCharges,
    kActivation,
    kTargetData,
    kPosition,
    kEquipped,
    kCues,
    kActiveCues,
    kScore,
    kFaults,
    kLevel,
    kItems,
    kSlotItem,
    kSlotCount,
    kSlotAttribute,
    kDrops,
    kTeam,
    kPawn,
    kSummons,
    kPawns,
    kGone,
    kSees,
    kDistance,
    kTeamScore,
    kWinner,
  };

  Kind kind = Kind::kAttribute;
  content::Location location;
  // Its kind says which of these it is about.
  sim::AttributeId attribute;
  sim::TagId tag;
  sim::EffectId effect;
  sim::AbilityId ability;
  sim::ItemId item;
  sim::PawnId pawn;
  std::optional<ActorIndex> other;
  // A slot or a team.
  int index = 0;
  // And which of these it expects.
  bool truth = true;
  Amount amount;
  std::string word;
  std::array<Amount, 3> point;
  double within = 0.01;
};

struct Expect {
  std::vector<Expectation> expectations;
};

using Action = std::variant<Wait, ApplyEffect, RemoveEffect, ChangeLooseTag, SetAttribute, Grant,
                            Revoke, IssueCommand, SendEvent, Move, AimAt, Teleport, Despawn,
                            GiveItem, Spawn, Name, Expect>;

inline bool brings_its_actor(const Action& action) {
  return std::holds_alternative<Spawn>(action) || std::holds_alternative<Name>(action);
}

struct ScenarioStep {
  content::Location location;
  std::string text;      // As written, on one line.
  ActorIndex actor = 0;  // Its `actor` or `to`.
  Action action;
};

struct ScenarioActor {
  enum class Origin : std::uint8_t { kSpawnedAtStart, kStep, kMatch };

  std::string name;
  Origin origin = Origin::kSpawnedAtStart;
  sim::SpawnRequest spawn;
  // It says `control: server`, and so never stands for a player.
  bool belongs_to_server = false;
};

struct Scenario {
  std::string name;
  content::Location location;
  sim::LevelId level;
  std::uint64_t seed = 0;
  std::vector<ScenarioActor> actors;
  std::vector<ScenarioStep> steps;
};

struct ScenarioFile {
  std::string name;
  std::shared_ptr<const sim::Game> game;
  std::shared_ptr<const sim::Registry> registry;  // That it was loaded with.
  std::vector<Scenario> scenarios;
  // After an error there is no game, and there are no scenarios.
  content::Diagnostics diagnostics;
};

}  // namespace gasworks::scenario
