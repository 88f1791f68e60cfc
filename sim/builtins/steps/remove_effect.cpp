// The step `remove_effect`.

#include "sim/builtins/common/active_effect_step.h"
#include "sim/rules/actors/absence.h"

namespace gasworks::sim {
namespace {

class RemoveEffectStep final : public ActiveEffectStep {
 public:
  void describe(Parameters& parameters) override {
    ActiveEffectStep::describe(parameters);
    parameters.add("stacks", &stacks_, "How many stacks to take from each; all if absent.");
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.named_by(to_)) {
      if (!hit.actor || ability.sim().find(hit.actor) != nullptr) continue;
      remove_from_absent(ability.sim(), hit.actor, effect_, query_);
    }
    return ActiveEffectStep::run(ability);
  }

 private:
  HitList recipients(const AbilityContext& ability) const override {
    return ability.recipients_to_free(to_);
  }

  void change(AbilityContext& ability, Actor& holder, const Actor* target,
              Handle handle) const override {
    remove_effect(ability.sim(), holder, handle,
                  to_whole(ability.evaluate(stacks_, target), 0, kAllStacks));
  }

  Formula stacks_ = formula_default(kAllStacks);
};

}  // namespace

void register_remove_effect_step(Registry& registry) {
  registry.add_step<RemoveEffectStep>("remove_effect",
                                      "Removes active effects, or some of their stacks.");
}

}  // namespace gasworks::sim
