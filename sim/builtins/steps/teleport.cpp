// `teleport`: a recall or a swap, whatever lies between (rule W7).

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/whereabouts.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/pawn_movement.h"
#include "sim/rules/world/stance.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

class TeleportStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_recipient(parameters, to_);
    where_.describe(parameters);
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    const std::optional<Vec3> feet = where_.find(ability);
    for (const Hit& hit : feet ? ability.recipients(to_) : HitList{}) {
      Actor& actor = *sim.find(hit.actor);
      if (actor.control == Control::kProxy) continue;
      sim.work.spend(4 * price::kRay);
      // That ends any dash or pull.
      launch_pawn(sim, actor, {});
      teleport(sim, actor, where_.stand_at(ability, *feet, movement_of(sim.pack(), actor)));
    }
    return Flow::next();
  }

 private:
  Recipient to_ = Recipient::kSelf;
  Whereabouts where_;
};

}  // namespace

void register_teleport_step(Registry& registry) {
  registry.add_step<TeleportStep>("teleport", "Puts an actor at another, or at a place.");
}

}  // namespace gasworks::sim
