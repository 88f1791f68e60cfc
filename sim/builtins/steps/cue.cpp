// The step `cue`.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/effects/cues.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class CueStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("tag", &tag_, "The cue's tag.").required().shorthand().used_as(Use::kCue);
    describe_recipient(parameters, to_);
    parameters.add("magnitude", &magnitude_, "A number for clients to show or scale it by.");
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      const Actor& recipient = *ability.sim().find(hit.actor);
      EffectContext context = ability.effect_context();
      set_hit(context, hit);
      fire_cue(ability.sim(), recipient, tag_, CueFired::Kind::kExecuted, context,
               ability.evaluate(magnitude_, formula_target(to_, recipient)));
    }
    return Flow::next();
  }

 private:
  TagId tag_;
  Recipient to_ = Recipient::kSelf;
  Formula magnitude_;
};

}  // namespace

void register_cue_step(Registry& registry) {
  registry.add_step<CueStep>("cue", "Executes a gameplay cue.");
}

}  // namespace gasworks::sim
