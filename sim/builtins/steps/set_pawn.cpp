// The step `set_pawn` (rule O6).

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class SetPawnStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("pawn", &pawn_, "What it becomes.").required().shorthand();
    describe_recipient(parameters, to_);
  }

  std::string check(const Pack& pack) const override {
    const Pawn& pawn = pack[pawn_];
    if (pawn.inventory.empty() || pawn.keep_inventory != Lifetime::kProfile) return {};
    return pawn.name +
           "'s items would take the place of a stored bag; give its inventory keep: match";
  }

  StepTraits traits() const override { return {.may_end = true, .becomes = pawn_}; }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_))
      change_pawn(ability.sim(), *ability.sim().find(hit.actor), pawn_);
    return Flow::next();
  }

 private:
  PawnId pawn_;
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_set_pawn_step(Registry& registry) {
  registry.add_step<SetPawnStep>(
      "set_pawn", "Turns an actor into another pawn, where it stands, with a new life.");
}

}  // namespace gasworks::sim
