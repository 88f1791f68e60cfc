// `add_score`: points for an actor and its team.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/score.h"

namespace gasworks::sim {
namespace {

class AddScoreStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters
        .add("amount", &amount_, "Whole points, which may be negative. `target` is the recipient.")
        .shorthand();
    describe_recipient(parameters, to_);
    parameters.add("team", &team_, "Or to this team alone.");
  }

  std::string check(const Pack& pack) const override { return check_team(pack, team_); }

  StepTraits traits() const override { return {.needs_match = team_.given}; }

  Flow run(AbilityContext& ability) const override {
    if (team_.given) {
      if (ability.owner().unreplicated.leaving) return Flow::next();
      add_team_score(ability.sim(), evaluate_match_team(ability, team_).value_or(0),
                     points_for(ability, nullptr));
      return Flow::next();
    }
    for (const Hit& recipient : ability.recipients(to_)) {
      Actor* actor = ability.sim().find(recipient.actor);
      if (actor == nullptr) continue;
      add_score(ability.sim(), *actor, points_for(ability, actor));
    }
    return Flow::next();
  }

 private:
  static constexpr float kMostPoints = 1'000'000;

  std::int32_t points_for(const AbilityContext& ability, const Actor* actor) const {
    return static_cast<std::int32_t>(
        std::lround(evaluate_within(ability, amount_, -kMostPoints, kMostPoints, actor)));
  }

  Formula team_;
  Formula amount_ = formula_default(1);
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_add_score_step(Registry& registry) {
  registry.add_step<AddScoreStep>("add_score", "Adds to the score of an actor and its team.");
}

}  // namespace gasworks::sim
