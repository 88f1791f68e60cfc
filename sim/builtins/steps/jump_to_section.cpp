// The step `jump_to_section` (rule M2).

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/abilities/montage_timeline.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

class JumpToSectionStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("section", &section_, "A section of the montage that is playing.")
        .required()
        .shorthand()
        .used_as(Use::kSection);
  }

  Flow run(AbilityContext& ability) const override {
    const MontagePlayback& playback = ability.owner().asc.montage;
    if (!playback.montage) return Flow::next();
    const auto& sections = ability.sim().pack()[playback.montage].sections;
    if (const MontageSection* section = find_by(sections, &MontageSection::name, section_)) {
      jump_montage(ability.sim(), ability.owner(), section->start);
    }
    return Flow::next();
  }

 private:
  NameId section_;
};

}  // namespace

void register_jump_to_section_step(Registry& registry) {
  registry.add_step<JumpToSectionStep>("jump_to_section",
                                       "Moves the playing montage to the start of a section.");
}

}  // namespace gasworks::sim
