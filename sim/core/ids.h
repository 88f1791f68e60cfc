// Names become dense integers at load. Each kind has its own type, so they cannot be mixed up.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace gasworks::sim {

// An index into the pack's table of `Definition`, or nothing.
template <class Definition, class Integer = std::uint16_t>
struct Id {
  static constexpr Integer kNone = std::numeric_limits<Integer>::max();

  Integer value = kNone;

  static constexpr Id at(std::size_t index) { return {static_cast<Integer>(index)}; }
  constexpr explicit operator bool() const { return value != kNone; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

using AbilityId = Id<struct GameplayAbility>;
using AttributeId = Id<struct Attribute>;
using CurveId = Id<struct Curve>;
using EffectId = Id<struct GameplayEffect>;
using FunctionId = Id<struct FunctionName>;
using ItemId = Id<struct Item>;
using LevelId = Id<struct Level>;
using MontageId = Id<struct Montage>;
// Any other word of a pack: a variable, socket, zone, section, group, enum value or struct field.
using NameId = Id<struct Name>;
using PawnId = Id<struct Pawn>;
using ProgramId = Id<struct FormulaProgram, std::uint32_t>;
using StepId = Id<struct StepNode, std::uint32_t>;
using TagId = Id<struct GameplayTag>;
using TargetingId = Id<struct TargetingNode, std::uint32_t>;

// A slot is used again with the next generation, so an old id finds nobody.
struct ActorId {
  std::uint16_t slot = 0;
  std::uint16_t generation = 0;

  constexpr explicit operator bool() const { return generation != 0; }
  friend constexpr auto operator<=>(ActorId, ActorId) = default;
};

// Names an active effect, an activation, a task, a projectile or an area within its actor. Each
// actor counts its own and never repeats one, so a client arrives at the same handles as the
// server.
enum class Handle : std::uint32_t { kNone = 0 };

// Names an activation to both client and server (rule P3). Zero is none.
using PredictionKey = std::uint64_t;

// Zero is no team, and everyone's enemy.
using Team = std::uint16_t;

}  // namespace gasworks::sim
