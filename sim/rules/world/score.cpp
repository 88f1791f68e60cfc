#include "sim/rules/world/score.h"

#include <algorithm>

#include "sim/rules/simulation.h"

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

Actor& scorer_for(Simulation& sim, Actor& actor) {
  Actor* scorer = &actor;
  while (Actor* summoner = sim.find(scorer->world.summoner)) scorer = summoner;
  return *scorer;
}

}  // namespace

void add_score(Simulation& sim, Actor& actor, std::int32_t amount) {
  WorldState& world = sim.state.world;
  // A client is told the score.
  if (!sim.is_authority() || world.ended || amount == 0) return;
  Actor& scorer = scorer_for(sim, actor);
  std::int32_t standing = add_to_score(scorer.world.score, amount);
  sim.report(ScoreChanged{scorer.id, amount, standing});

  const MatchRules& rules = sim.pack().match;
  if (rules.teams > 0) {
    if (scorer.team == 0 || scorer.team > world.team_scores.size()) return;
    standing = add_to_score(world.team_scores[scorer.team - 1], amount);
  }
  if (rules.score_limit > 0 && standing >= rules.score_limit) {
    end_match(sim, MatchResult::Reason::kScoreLimit);
  }
}

void end_match(Simulation& sim, MatchResult::Reason reason) {
  WorldState& world = sim.state.world;
  if (world.ended) return;
  Leader<Team> team;
  for (std::size_t i = 0; i < world.team_scores.size(); ++i) {
    team.consider(static_cast<Team>(i + 1), world.team_scores[i]);
  }
  Leader<ActorId> player;
  for (const Actor& actor : sim.state.actors) {
    // A dummy that never scored is no contender.
    const bool contends = actor.control == Control::kClient || actor.world.score != 0;
    if (actor.exists && contends) player.consider(actor.id, actor.world.score);
  }
  world.ended = true;
  world.result = {reason, team.who, world.team_scores.empty() ? player.who : ActorId{}};
  sim.report(MatchEnded{});
}

}  // namespace gasworks::sim
