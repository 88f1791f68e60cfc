// Functions of the match's clock, scores and players.
#include <algorithm>

#include "sim/builtins/common/functions.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

double time_left(Arguments /*arguments*/, FormulaContext& context) {
  return std::max(to_seconds(context.sim.pack().match.time_limit - context.sim.now()), 0.0);
}

double team_score(Arguments arguments, FormulaContext& context) {
  const std::vector<std::int32_t>& scores = context.sim.state.world.team_scores;
  const double team = arguments[0];
  return team >= 1 && team <= static_cast<double>(scores.size())
             ? scores[static_cast<std::size_t>(team) - 1]
             : 0;
}

template <class Wanted>
double count_players(FormulaContext& context, const Wanted& wanted) {
  const std::vector<PlayerSeat>& players = context.sim.state.world.players;
  context.sim.work.spend(price::kGlance * players.size());
  return static_cast<double>(std::ranges::count_if(players, wanted));
}

double players_on(Arguments arguments, FormulaContext& context) {
  return count_players(context, [&](const PlayerSeat& seat) { return seat.team == arguments[0]; });
}

double is_player(Arguments arguments, FormulaContext& context) {
  const Actor* actor = actor_in(arguments[0], context);
  if (actor == nullptr || actor->control != Control::kProxy)
    return as_truth(actor != nullptr && actor->world.is_player);
  return count_players(context, [&](const PlayerSeat& seat) { return seat.actor == actor->id; });
}

double score_of(Arguments arguments, FormulaContext& context) {
  const Actor* actor = actor_in(arguments[0], context);
  return actor != nullptr ? actor->world.score : 0;
}

}  // namespace

void register_match_functions(Registry& registry) {
  // Nothing signals a change of these, so a task that waits for one looks again and again.
  const auto add = [&](FormulaFunction function) {
    function.follows_clock = true;
    registry.add_function(std::move(function));
  };
  add({"time", "Seconds since the match began.", {}, [](Arguments, FormulaContext& context) {
         return to_seconds(context.sim.now());
       }});
  add({"time_left", "Seconds until the match's time limit, or 0.", {}, time_left});
  add({"score", "An actor's own score.", {ArgumentKind::kSide}, score_of});
  add({"team_score",
       "The score of the team with this number.",
       {ArgumentKind::kNumber},
       team_score});
  add({"player_count",
       "How many players the match has.",
       {},
       [](Arguments, FormulaContext& context) {
         return static_cast<double>(context.sim.state.world.players.size());
       }});
  add({"players_on",
       "How many players the team with this number has.",
       {ArgumentKind::kNumber},
       players_on});
  registry.add_function(
      {"is_player", "Whether an actor is a player's pawn.", {ArgumentKind::kSide}, is_player});
}

}  // namespace gasworks::sim
