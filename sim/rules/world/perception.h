// What an actor knows of the others: stealth, true sight and smoke (rules V2 and V3).
#pragma once

#include <optional>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// The latest stretch of ticks in which a player was sent an actor. It is empty if there was none.
struct Shown {
  Time from = kNever;
  Time until{-kLongestDuration};
};

// A match that has players remembers what it has sent them, and the rules go by that.
class Witness {
 public:
  virtual ~Witness() = default;

  // Nothing if it has never had to decide.
  virtual std::optional<Shown> shown_to(ActorId player, ActorId actor) const = 0;
};

// Itself, its team, its summons and its summoner, from whom nothing hides it.
bool is_friend_of(const Actor& viewer, const Actor& actor);
bool is_hidden_by_stealth(const Simulation& sim, const Actor& viewer, const Actor& actor);

// Whether a player may have had it on its screen at any time since `since`; or whether another
// pawn perceives it now, but for the level, which queries test themselves.
bool knows_of(Simulation& sim, const Actor& viewer, ActorId actor, Time since);
// As of the latest update.
bool knows_of(Simulation& sim, const Actor& viewer, ActorId actor);
// Whether it surely had it on its screen in the view of that time.
bool had_in_view(Simulation& sim, const Actor& viewer, ActorId actor, Time view);

}  // namespace gasworks::sim
