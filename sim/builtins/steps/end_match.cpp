// The step `end_match` (rule O3).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/score.h"

namespace gasworks::sim {
namespace {

class EndMatchStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("team", &team_, "The team that wins, or 0 for a draw.").shorthand();
    describe_recipient(parameters, winner_, "winner");
  }

  std::string check(const Pack& pack) const override {
    return team_.given && winner_ != Recipient::kMatch ? "give a team or a winner, not both"
                                                       : check_team(pack, team_);
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    MatchResult result{MatchResult::Reason::kRules};
    if (team_.given) {
      result.winning_team = evaluate_team(ability, team_);
    } else if (winner_ == Recipient::kMatch) {
      end_match(sim, result.reason);
    } else if (const HitList winners = ability.recipients(winner_); !winners.empty()) {
      const Actor& winner = scorer_for(sim, *sim.find(winners.front().actor));
      result.winning_team = winner.team;
      if (winner.team == 0) result.winner = winner.id;
    }
    end_match(sim, result);
    return Flow::next();
  }

 private:
  Formula team_;
  Recipient winner_ = Recipient::kMatch;
};

}  // namespace

void register_end_match_step(Registry& registry) {
  registry.add_step<EndMatchStep>("end_match",
                                  "Ends the match. Unless told, the winner is whoever leads.");
}

}  // namespace gasworks::sim
