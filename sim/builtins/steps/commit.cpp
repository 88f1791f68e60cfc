// The step `commit` (rule B5).
#include "sim/rules/abilities/commit.h"

#include <array>

#include "sim/builtins/common/builtin_step.h"

namespace gasworks::sim {
namespace {

class CommitStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 3> kWords{"both", "cost", "cooldown"};
    parameters.add_choice("part", &part_, kWords, "Which half to commit.").shorthand();
  }

  bool acts() const override { return false; }

  StepTraits traits() const override { return {.commits = true}; }

  Flow run(AbilityContext& ability) const override {
    commit(ability, part_);
    return Flow::next();
  }

 private:
  CommitPart part_ = CommitPart::kBoth;
};

}  // namespace

void register_commit_step(Registry& registry) {
  registry.add_step<CommitStep>(
      "commit", "Pays the cost and starts the cooldown, or cancels the ability if it cannot.");
}

}  // namespace gasworks::sim
