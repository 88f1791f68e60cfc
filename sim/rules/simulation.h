// One match's simulation: its state, the game that it plays, and what it has to report.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "sim/core/limits.h"
#include "sim/pack/game.h"
#include "sim/rules/actors/dealings.h"
#include "sim/rules/attributes/deferral.h"
#include "sim/rules/reaction.h"
#include "sim/rules/timers.h"
#include "sim/rules/world/crowd.h"
#include "sim/rules/world/occupancy.h"
#include "sim/rules/world/pawn_paths.h"
#include "sim/state/events.h"
#include "sim/state/match_state.h"
#include "sim/state/work_meter.h"

namespace gasworks::sim {

class Witness;

enum class Role : std::uint8_t { kAuthority, kPredictingClient };

struct SimulationOptions {
  // None is a bare floor.
  LevelId level;
  int tick_rate = 30;
  std::uint64_t seed = 0;
  Role role = Role::kAuthority;
  // Also report how each number came about. It changes no result.
  bool tracing = false;
  // For setting the match up. Whoever drives it then allows more, turn by turn.
  Work starting_work = kUnlimitedWork;
  Duration long_cooldown = kLongCooldown;
};

// The rules are free functions over this; see tick.h for how it is driven.
class Simulation {
 public:
  Simulation(std::shared_ptr<const Game> game, const SimulationOptions& options);
  // The same game and options, with another state. It may do the work that `like` has left.
  Simulation(const Simulation& like, MatchState its_state)
      : state(std::move(its_state)), work(like.work), game_(like.game_), options_(like.options_) {}

  const Game& game() const { return *game_; }
  const Pack& pack() const { return game_->pack(); }
  const Level& level() const { return game_->level(options_.level); }
  const LevelGeometry& geometry() const { return game_->geometry(options_.level); }
  const SimulationOptions& options() const { return options_; }
  bool is_authority() const { return options_.role == Role::kAuthority; }
  Time now() const { return state.now; }

  // Null if it has gone.
  const Actor* find(ActorId id) const {
    if (id.slot >= state.actors.size()) return nullptr;
    const Actor& actor = state.actors[id.slot];
    return actor.exists && actor.id == id ? &actor : nullptr;
  }
  Actor* find(ActorId id) { return const_cast<Actor*>(std::as_const(*this).find(id)); }

  template <class What>
  void report(What what) {
    add_event().what.emplace<What>(std::move(what));
  }
  template <class What>
  void trace(const What& what) {
    if (options_.tracing) report(what);
  }
  void clear_reports() {
    events.clear();
    refused_claims.clear();
    dealings.clear();
  }

  MatchState state;

  // They gather until clear_reports.
  std::vector<Event> events;
  std::vector<RefusedClaim> refused_claims;
  Dealings dealings;

  WorkMeter work;

  // Working memory, which carries nothing from one `settle` to the next.
  DueTimers due_timers;
  ReactionChain chain;
  Deferral deferral;
  std::vector<ActorId> despawning;
  PawnPaths pawn_paths;
  Occupancy occupancy;
  Crowd crowd;

  // Null but in a match with players. It must outlive this.
  const Witness* witness = nullptr;

 private:
  Event& add_event();

  std::shared_ptr<const Game> game_;
  SimulationOptions options_;
};

}  // namespace gasworks::sim
