// What a step, a targeting or a formula takes from its activation: target data, or an event.
#pragma once

#include <string>
#include <vector>

#include "content/draft/draft.h"
#include "content/lints/step_view.h"

namespace gasworks::content {

using sim::Supplies;
namespace supply = sim::supply;

struct StepNeed {
  // As the pack spells it: "to: targets".
  std::string what;
  // Any one of these will do.
  Supplies supplies = 0;
  // It has something else to go by, as an area has its owner's place.
  bool has_fallback = false;
};

std::vector<StepNeed> needs_of(const StepView& step, const Draft& draft);
std::vector<StepNeed> needs_of(sim::TargetingId targeting, const Draft& draft);
std::vector<StepNeed> needs_of(const sim::Formula& formula, const Draft& draft);

std::vector<const sim::Formula*> formulas_in(const sim::Parameters& parameters);
Supplies supplied_by(sim::TargetingId targeting, const sim::Pack& pack);
// "actors or a location".
std::string names_of(Supplies supplies);

}  // namespace gasworks::content
