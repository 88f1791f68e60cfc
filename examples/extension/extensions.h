// What this studio adds to the content format. A predicting client registers the same.
#pragma once

#include "sim/extension.h"

namespace studio {

void register_dispel(gasworks::sim::Registry& registry);
void register_weakest(gasworks::sim::Registry& registry);
void register_falloff(gasworks::sim::Registry& registry);

}  // namespace studio
