// The step `set_team` (rule O6).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"

namespace gasworks::sim {
namespace {

class SetTeamStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("team", &team_, "Its number, or 0 for none. `target` is the recipient.")
        .required()
        .shorthand();
    describe_recipient(parameters, to_);
  }

  std::string check(const Pack& pack) const override { return check_team(pack, team_); }

  StepTraits traits() const override { return {.needs_match = true}; }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      if (actor.control == Control::kProxy) continue;
      if (const auto team = evaluate_match_team(ability, team_, formula_target(to_, actor)))
        change_team(ability.sim(), actor, *team);
    }
    return Flow::next();
  }

 private:
  Formula team_;
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_set_team_step(Registry& registry) {
  registry.add_step<SetTeamStep>("set_team", "Moves an actor, with its summons, to another team.");
}

}  // namespace gasworks::sim
