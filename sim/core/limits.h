// The simulation's bounds. They are constants because client and server must agree on them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "sim/core/time.h"

namespace gasworks::sim {

// Raised whenever the same pack, seed and inputs would give different bits.
inline constexpr std::uint32_t kSimulationVersion = 2;

// A chain of reactions is cut past this depth, or past this many members in all (rule T3).
inline constexpr std::size_t kMaxReactionDepth = 64;
inline constexpr std::size_t kMaxReactionsPerChain = 20'000;

// Of a periodic effect, a `repeat` or a looping montage section.
inline constexpr Duration kShortestPeriod{1'000};
// Past this many timers shorter than that in one tick, further ones wait for the next tick.
inline constexpr std::size_t kMaxShortTimersPerTick = 4'096;
// How far back a late command's cooldown may be counted from (rule P4).
inline constexpr Duration kMaxBackdating{100'000};

// Unless a server says otherwise, a cooldown this long is part of a profile (rule B17).
inline constexpr std::chrono::seconds kLongCooldown{60};

// The most that `max_rewind` can be (rule D5).
inline constexpr Duration kLongestRewind{10'000'000};

inline constexpr std::size_t kMaxActors = 4'096;
inline constexpr std::size_t kMaxEffectsPerActor = 1'024;
// An actor that fills its own list gains nothing by it: there is this much more room for its
// cooldowns, and as much again for what others put on it.
inline constexpr std::size_t kReservedEffectsPerActor = 256;
inline constexpr std::size_t kMaxEffectsPerMatch = 131'072;
inline constexpr std::size_t kMaxActivationsPerActor = 128;
inline constexpr std::size_t kMaxTasksPerActor = 512;
// Past one of these, the actor's oldest makes way for the new one.
inline constexpr std::size_t kMaxProjectilesPerActor = 128;
inline constexpr std::size_t kMaxAreasPerActor = 64;
// Of each kind, that outlast their owners. Any more go with them.
inline constexpr std::size_t kMaxOwnerlessHazards = 1'024;
inline constexpr Duration kLongestFlight{60'000'000};
inline constexpr std::size_t kMaxLevelAreas = 1'024;
inline constexpr std::size_t kMaxRoutePoints = 1'024;
inline constexpr std::size_t kMaxInventorySlots = 64;
inline constexpr std::int32_t kMaxItemCount = 1'000'000;
// Items on the ground: in a match, and of one player's dropping.
inline constexpr std::size_t kMaxDrops = 1'024;
inline constexpr std::size_t kMaxDropsPerPlayer = 64;
// Of one roll_loot, through all the tables that it leads to.
inline constexpr std::int32_t kMaxLootRolls = 256;
inline constexpr std::size_t kMaxCapturePoints = 64;
// Past this many, an input that no ability is bound to is not remembered as down.
inline constexpr std::size_t kMaxInputsDown = 64;
inline constexpr std::size_t kMaxTargets = 256;
inline constexpr std::int32_t kMaxPellets = 64;
// Claims that wait for their task (rule D2).
inline constexpr std::size_t kMaxCachedClaimsPerActor = 32;
inline constexpr std::int32_t kMaxStacks = 1'000'000;
inline constexpr std::int32_t kMaxAbilityLevel = 1'000'000;
inline constexpr std::size_t kMaxFormulaStack = 64;

}  // namespace gasworks::sim
