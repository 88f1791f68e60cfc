// An ability's `cost` and `cooldown`, which name an effect or imply one (rules B2 and B3).
#pragma once

#include "content/slots/slot.h"

namespace gasworks::content {

inline constexpr std::string_view kCooldownPrefix = "Cooldown.";

// Declares the effects "Cost.<Ability>" and "Cooldown.<Ability>", and the tag of the latter, if the
// ability implies them. Steps and queries may then name them like any other.
void declare_cost_and_cooldown(const Entry& ability, Draft& draft);

Slot as_cost(sim::GameplayAbility& ability);
Slot as_cooldown(sim::GameplayAbility& ability);

}  // namespace gasworks::content
