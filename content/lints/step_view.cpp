#include "content/lints/step_view.h"

#include "sim/core/list.h"

namespace gasworks::content {
namespace {

void add_views(const sim::Pack& pack, sim::StepId first, bool at_once,
               std::vector<StepView>& views) {
  for (sim::StepId id = first; id; id = pack[id].next) {
    const StepView step = view_step(pack, id);
    views.emplace_back(step).at_once = at_once;
    at_once = at_once && !step.traits.waits;
    // A branch may wait or end, so what follows one is no longer certain either.
    for (const sim::Parameter& parameter : step.parameters.all()) {
      if (sim::Pin* const* pin = std::get_if<sim::Pin*>(&parameter.value)) {
        const std::size_t start = views.size();
        add_views(pack, (*pin)->first, at_once && parameter.runs_at_once, views);
        for (std::size_t i = start; i < views.size(); ++i) views[i].in_task = true;
      } else if (sim::Branch* const* branch = std::get_if<sim::Branch*>(&parameter.value)) {
        at_once = false;
        add_views(pack, (*branch)->first, false, views);
      } else if (auto* const* cases = std::get_if<std::vector<sim::Case>*>(&parameter.value)) {
        at_once = false;
        for (const sim::Case& taken : **cases) add_views(pack, taken.branch.first, false, views);
      }
    }
  }
}

}  // namespace

StepView view_step(const sim::Pack& pack, sim::StepId id) {
  const sim::StepNode& node = pack[id];
  return {id, node.kind, sim::parameters_of(*node.step), node.step->traits()};
}

std::vector<StepView> view_list(const sim::Pack& pack, sim::StepId first) {
  std::vector<StepView> views;
  add_views(pack, first, true, views);
  return views;
}

StepsByAbility view_steps(const sim::Pack& pack) {
  StepsByAbility steps;
  steps.reserve(pack.abilities.size());
  for (const sim::GameplayAbility& ability : pack.abilities) {
    add_views(pack, ability.on_end, false, steps.emplace_back(view_list(pack, ability.run)));
  }
  return steps;
}

std::vector<sim::EffectId> effects_of(const StepView& step, const sim::GameplayAbility& ability) {
  if (const auto* effect = step.argument<sim::EffectId>(sim::Use::kAppliesEffect);
      effect && *effect) {
    return {*effect};
  }
  const auto* tag = step.argument<sim::TagId>(sim::Use::kContainer);
  if (tag == nullptr) return {};
  if (!*tag && ability.containers.size() == 1) return ability.containers.front().effects;
  const auto* container = sim::find_by(ability.containers, &sim::EffectContainer::tag, *tag);
  return container != nullptr ? container->effects : std::vector<sim::EffectId>();
}

}  // namespace gasworks::content
