// The step `dispel`, which removes only the first few effects that match.
#include "extensions.h"

namespace studio {
namespace {

namespace sim = gasworks::sim;

class DispelStep final : public sim::Step {
 public:
  void describe(sim::Parameters& parameters) override {
    parameters.add("query", &query_, "The effects that it can remove.").required();
    parameters.add("count", &count_, "How many to remove, oldest first. Default: 1.");
    sim::describe_recipient(parameters, to_);
  }

  sim::Flow run(sim::AbilityContext& ability) const override {
    const int count = sim::to_whole(ability.evaluate(count_), 0, sim::kMaxEffectsPerActor);
    for (const sim::Hit& hit : ability.recipients(to_)) {
      sim::Actor& actor = *ability.sim().find(hit.actor);
      int left = count;
      for (const sim::Handle effect : sim::select_effects(ability.sim(), actor, {}, query_)) {
        if (left-- > 0) sim::remove_effect(ability.sim(), actor, effect);
      }
    }
    return sim::Flow::next();
  }

 private:
  sim::TagQuery query_;
  sim::Formula count_ = sim::formula_default(1);
  sim::Recipient to_ = sim::Recipient::kSelf;
};

}  // namespace

void register_dispel(sim::Registry& registry) {
  registry.add_step<DispelStep>("dispel", "Removes the oldest few effects that match a query.");
}

}  // namespace studio
