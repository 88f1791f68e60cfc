// `face_target`: how a server's pawn aims.

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/direction.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {
namespace {

class FaceTargetStep final : public BuiltinStep {
 public:
  void describe(Parameters& /*parameters*/) override {}

  StepTraits traits() const override { return {.needs = {supply::kAnyPlace}}; }

  Flow run(AbilityContext& ability) const override {
    Actor& owner = ability.owner();
    const std::optional<Vec3> target = target_position(ability);
    if (target && owner.control == Control::kServer) {
      const float eye_height = movement_of(ability.sim().pack(), owner).eye_height;
      owner.aim = aim_along(*target - owner.body.position - Vec3{0, 0, eye_height});
    }
    return Flow::next();
  }
};

}  // namespace

void register_face_target_step(Registry& registry) {
  registry.add_step<FaceTargetStep>("face_target",
                                    "Aims a pawn that the server controls at the latest target.");
}

}  // namespace gasworks::sim
