// What a step, a targeting or a formula takes from its activation: target data, or an event.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/lints/step_view.h"

namespace gasworks::content {

// Kinds of target data and the event, as bits.
using Supplies = std::uint8_t;

namespace supply {
inline constexpr Supplies kActors = 1U << 0U;
inline constexpr Supplies kLocation = 1U << 1U;
inline constexpr Supplies kEnum = 1U << 2U;
inline constexpr Supplies kItemSwitch = 1U << 3U;
inline constexpr Supplies kStruct = 1U << 4U;
inline constexpr Supplies kAnyData = kActors | kLocation | kEnum | kItemSwitch | kStruct;
inline constexpr Supplies kEvent = 1U << 5U;
}  // namespace supply

struct StepNeed {
  // As the pack spells it: "to: targets".
  std::string what;
  // Any one of these will do.
  Supplies supplies = 0;
  // It has something else to go by, as an area has its owner's place.
  bool has_fallback = false;
};

std::vector<StepNeed> needs_of(const StepView& step, const sim::Pack& pack);
std::vector<StepNeed> needs_of(sim::TargetingId targeting, const sim::Pack& pack);
std::vector<StepNeed> needs_of(const sim::Formula& formula, const sim::Pack& pack);

std::vector<const sim::Formula*> formulas_in(const sim::Parameters& parameters);
Supplies supplied_by(sim::TargetingId targeting, const sim::Pack& pack);
// "actors or a location".
std::string names_of(Supplies supplies);

}  // namespace gasworks::content
