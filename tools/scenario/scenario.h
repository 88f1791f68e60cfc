// A scenario file as it was read: its game, and its steps with every name resolved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "sim/pack/game.h"
#include "sim/rules/abilities/input.h"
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
  };

  Kind kind = Kind::kAttribute;
  content::Location location;
  // Its kind says which of these it is about.
  sim::AttributeId attribute;
  sim::TagId tag;
  sim::EffectId effect;
  sim::AbilityId ability;
  // And which of these it expects.
  bool truth = true;
  double number = 0;
  std::string word;
  sim::Vec3 point{};
  double within = 0.01;
};

struct Expect {
  std::vector<Expectation> expectations;
};

using Action =
    std::variant<Wait, ApplyEffect, RemoveEffect, ChangeLooseTag, SetAttribute, Grant, Revoke,
                 IssueCommand, SendEvent, Move, AimAt, Teleport, Despawn, Expect>;

struct ScenarioStep {
  content::Location location;
  std::string text;      // As written, on one line.
  ActorIndex actor = 0;  // Its `actor` or `to`.
  Action action;
};

struct ScenarioActor {
  std::string name;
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
