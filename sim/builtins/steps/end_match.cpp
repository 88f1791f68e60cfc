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

  StepTraits traits() const override { return {.needs_match = true}; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (ability.owner().unreplicated.leaving) return Flow::next();
    MatchResult result{MatchResult::Reason::kRules};
    if (team_.given) {
      result.winning_team = evaluate_match_team(ability, team_).value_or(0);
    } else if (winner_ == Recipient::kMatch) {
      end_match(sim, result.reason);
    } else if (const HitList winners = ability.recipients(winner_); !winners.empty()) {
      const Actor& winner = scorer_for(sim, *sim.find(winners.front().actor));
      result.winning_team = winner.team;
      if (winner.team == 0) result.winner = winner.id;
    } else if (winner_ == Recipient::kInstigator) {
      // It has gone since it struck.
      result.winning_team = ability.event().context.source_team;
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
