// What each thing that a pack or a client can multiply counts as. The prices are near the
// nanoseconds taken on an AMD EPYC core: "Growth" in docs/performance.md compares the two.
#pragma once

#include "sim/state/actor.h"
#include "sim/state/work_meter.h"

namespace gasworks::sim::price {

// Looking at one element of a list, on the way to another.
inline constexpr Work kGlance = 3;
// The same for an actor, which is further away in memory.
inline constexpr Work kVisit = 15;
inline constexpr Work kInstruction = 8;
inline constexpr Work kTimer = 100;
// A link in a chain: an application, a period, a refresh, an activation, a round or an event.
inline constexpr Work kReaction = 50;
// With what the server makes of it.
inline constexpr Work kReport = 100;

inline constexpr Work kAttributeChange = 50;
inline constexpr Work kHeldModifier = 10;
inline constexpr Work kReader = 25;
// Adding or removing an active effect.
inline constexpr Work kActiveEffect = 200;

inline constexpr Work kCommand = 200;
inline constexpr Work kStep = 200;
inline constexpr Work kSignal = 80;

inline constexpr Work kQuery = 200;
// One actor's part in the building of a grid, and of a tree.
inline constexpr Work kGridEntry = 15;
inline constexpr Work kTreeEntry = 25;
// Ranking a branch of the tree, or an actor in it.
inline constexpr Work kRank = 10;
// An actor that a query or a projectile has to test.
inline constexpr Work kCandidate = 60;
// A ray or a sweep through the level.
inline constexpr Work kRay = 150;
// A search for where a body comes closest to a cone or an area.
inline constexpr Work kValley = 400;
// A body that a query or a move has to look at.
inline constexpr Work kBody = 15;
// Another pawn in a crowd, to keep clear of.
inline constexpr Work kNeighbour = 30;
// A search for a way, and each polygon that it looks at.
inline constexpr Work kWay = 1'500;
inline constexpr Work kPolygon = 100;
inline constexpr Work kSpawn = 8'000;
// Going through all of one actor's state, when another comes back under a new id.
inline constexpr Work kRenaming = 300;

// Each tick, for one of a player's active effects past the first few: its share of the updates.
inline constexpr Work kSentEffect = 200;
// For each player who may be told of a cue.
inline constexpr Work kSentCue = 4;

// Of whatever may have to search the actor's lists.
inline Work searching(const Actor& actor) {
  const AbilitySystem& asc = actor.asc;
  return kGlance * (asc.effects.size() + asc.abilities.size() + asc.activations.size() +
                    asc.tasks.size() + actor.timers.size());
}

// Of counting its items or an effect's stacks, or finding an ability's level.
inline Work counting(const Actor& actor) {
  return kGlance * (actor.asc.effects.size() + actor.asc.grants.size() + actor.inventory.size());
}

}  // namespace gasworks::sim::price
