// What items' attributes share with those of a set.
#pragma once

#include <string_view>

#include "content/slots/slot.h"

namespace gasworks::content {

inline constexpr std::string_view kItemPrefix = "item.";

// A number, or {default, min, max, ...}. A bound may name the item's own attribute without "item.".
Slot as_item_attribute_rules(sim::AttributeRules& rules);

}  // namespace gasworks::content
