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
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& recipient : ability.recipients(to_)) {
      Actor* actor = ability.sim().find(recipient.actor);
      if (actor == nullptr) continue;
      const float amount = evaluate_within(ability, amount_, -kMostPoints, kMostPoints, actor);
      add_score(ability.sim(), *actor, static_cast<std::int32_t>(std::lround(amount)));
    }
    return Flow::next();
  }

 private:
  static constexpr float kMostPoints = 1'000'000;

  Formula amount_ = formula_default(1);
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_add_score_step(Registry& registry) {
  registry.add_step<AddScoreStep>("add_score", "Adds to the score of an actor and its team.");
}

}  // namespace gasworks::sim
