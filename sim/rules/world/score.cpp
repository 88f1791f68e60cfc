#include "sim/rules/world/score.h"

#include <algorithm>

#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"

namespace gasworks::sim {
namespace {

constexpr std::int64_t kMaxScore = 1'000'000'000;

std::int32_t add_to_score(std::int32_t& score, std::int32_t amount) {
  score =
      static_cast<std::int32_t>(std::clamp(std::int64_t{score} + amount, -kMaxScore, kMaxScore));
  return score;
}

// Nobody, while the best score is shared.
template <class Who>
struct Leader {
  void consider(Who candidate, std::int32_t score) {
    if (score >= best) who = score > best ? candidate : Who{};
    best = std::max<std::int64_t>(best, score);
  }

  Who who{};
  std::int64_t best = -kMaxScore - 1;
};

void check_standing(Simulation& sim, std::int32_t standing) {
  const std::int32_t limit = sim.pack().match.score_limit;
  if (limit > 0 && standing >= limit) reach_limit(sim, MatchResult::Reason::kScoreLimit);
}

}  // namespace

Actor& scorer_for(Simulation& sim, Actor& actor) {
  Actor* scorer = &actor;
  for (Actor* summoner = sim.find(scorer->world.summoner);
       summoner != nullptr && !is_match_actor(sim.pack(), *summoner);
       summoner = sim.find(scorer->world.summoner)) {
    scorer = summoner;
  }
  return *scorer;
}

void add_score(Simulation& sim, Actor& actor, std::int32_t amount) {
  WorldState& world = sim.state.world;
  // A client is told the score.
  if (!sim.is_authority() || world.ended || amount == 0) return;
  Actor& scorer = scorer_for(sim, actor);
  const std::int32_t standing = add_to_score(scorer.world.score, amount);
  sim.report(ScoreChanged{scorer.id, amount, standing});
  if (sim.pack().match.teams > 0) return add_team_score(sim, scorer.team, amount);
  check_standing(sim, standing);
}

void add_team_score(Simulation& sim, Team team, std::int32_t amount) {
  WorldState& world = sim.state.world;
  if (!sim.is_authority() || world.ended || team == 0 || team > world.team_scores.size()) return;
  check_standing(sim, add_to_score(world.team_scores[team - 1], amount));
}

bool count_kill(Simulation& sim, Actor& victim, ActorId killer) {
  if (!sim.is_authority()) return false;
  FormulaContext context{.sim = sim, .source = sim.find(killer), .target = &victim};
  if (!is_true(evaluate(sim.pack().match.kill_if, context))) return false;
  sim.report(Killed{victim.id, killer});
  return true;
}

void reach_limit(Simulation& sim, MatchResult::Reason limit) {
  const MatchEvents& events = sim.pack().match.events;
  const TagId event =
      limit == MatchResult::Reason::kTimeLimit ? events.time_limit : events.score_limit;
  if (!match_listens_for(sim, event)) return end_match(sim, limit);
  tell_match(sim, {.tag = event});
}

void end_match(Simulation& sim, const MatchResult& result) {
  WorldState& world = sim.state.world;
  if (world.ended || !sim.is_authority()) return;
  world.ended = true;
  world.result = result;
  sim.report(MatchEnded{});
}

void end_match(Simulation& sim, MatchResult::Reason reason) {
  const WorldState& world = sim.state.world;
  Leader<Team> team;
  for (std::size_t i = 0; i < world.team_scores.size(); ++i) {
    team.consider(static_cast<Team>(i + 1), world.team_scores[i]);
  }
  Leader<ActorId> player;
  for (const Actor& actor : sim.state.actors) {
    // A dummy that never scored is no contender.
    const bool contends = actor.world.is_player || actor.world.score != 0;
    if (actor.exists && contends) player.consider(actor.id, actor.world.score);
  }
  end_match(sim, {reason, team.who, world.team_scores.empty() ? player.who : ActorId{}});
}

}  // namespace gasworks::sim
