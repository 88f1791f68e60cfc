// `follow_route`: how a server's pawn patrols, or walks its lane.
#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/world/journeys.h"

namespace gasworks::sim {
namespace {

class FollowRouteStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("route", &route_, "One of the level's routes.")
        .required()
        .shorthand()
        .used_as(Use::kRoute);
    parameters.add("loop", &loops_, "Whether it goes on from the last point to the first.");
    parameters.add("on_no_path", &on_no_path_, "Runs if there is no way to the next point.");
  }

  StepTraits traits() const override { return {.walks = true}; }

  Flow run(AbilityContext& ability) const override {
    const bool is_stuck = ability.owner().control == Control::kServer &&
                          !follow_route(ability.sim(), ability.owner(), route_, loops_);
    return is_stuck ? Flow::enter(on_no_path_) : Flow::next();
  }

 private:
  NameId route_;
  bool loops_ = false;
  Branch on_no_path_;
};

}  // namespace

void register_follow_route_step(Registry& registry) {
  registry.add_step<FollowRouteStep>(
      "follow_route",
      "Walks a pawn that the server controls along a route, from where it left off.");
}

}  // namespace gasworks::sim
