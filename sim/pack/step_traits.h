// What the rules, `check` and bots may take for granted about a step. None of them knows a step by
// its name or its type.
#pragma once

#include <optional>
#include <string_view>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/pack/filter.h"
#include "sim/pack/needs.h"

namespace gasworks::sim {

// What never varies about a projectile or an area stays with its step, and out of the state.
struct HazardRules {
  NameId spec;
  ActorFilter filter;
  // Whether the level shields an actor from a blast or an area.
  bool line_of_sight = false;
  // For a projectile's impact.
  TagId cue;
  TagId event;
  // For a projectile: how far behind its shooter's view may be, in seconds (rule H4).
  float max_rewind = 0;
};

// A task's wait for target data (rules D3 to D6).
struct TargetWait {
  TargetingId targeting;
  bool needs_confirmation = false;
  // The rest of its list takes the place of `on_valid`.
  bool holds_list = false;
  // The oldest view that a claim may have.
  Duration longest_rewind{};
  StepId on_valid;
  StepId on_cancelled;
};

// Of one step, with the arguments that it has.
struct StepTraits {
  // It says nothing of itself, so `check` takes it that it may wait, and may set any target data or
  // event.
  bool unknown = false;
  // It holds its list while time passes.
  bool waits = false;
  // It pays, so its ability does not as it activates (rule B5).
  bool commits = false;
  // It always ends its ability.
  bool ends = false;
  // It may, as by removing the owner.
  bool may_end = false;
  // It sends a pawn of the server's somewhere, which then needs a navigation mesh.
  bool walks = false;
  // It changes the kept spec that it names.
  bool changes_spec = false;
  // If it repeats until its ability ends: what makes it so, as in "its repeat has no times".
  std::string_view endless_with;
  Needs needs;
  // The kinds of target data that it makes the latest.
  Supplies supplies = 0;
  // It acts on the match as a whole, and so cannot run for a player who is away (rule B14).
  bool needs_match = false;
  // It may put an item on the ground.
  bool drops = false;
  // The pawn into which it turns an actor.
  PawnId becomes;
  // Of the projectile or area that it makes, whose effects and events come later.
  const HazardRules* hazard = nullptr;
  std::optional<TargetWait> target_wait;
};

}  // namespace gasworks::sim
