// The step `commit` (rule B5).
#include "sim/abilities/commit.h"

#include <array>

#include "sim/abilities/forecast.h"
#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {
namespace {

class CommitStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 3> kWords{"both", "cost", "cooldown"};
    parameters.add_choice("part", &part_, kWords, "Which half to commit.").shorthand();
  }

  bool acts() const override { return false; }

  Flow run(AbilityContext& ability) const override {
    commit(ability, part_);
    return Flow::next();
  }

  Flow foresee(Forecast& forecast) const override { return forecast.reach_commit(); }

 private:
  CommitPart part_ = CommitPart::kBoth;
};

}  // namespace

void register_commit(Registry& registry) {
  registry.add_step<CommitStep>(
      "commit", "Pays the cost and starts the cooldown, or cancels the ability if it cannot.");
}

}  // namespace gasworks::sim
