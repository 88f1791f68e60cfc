// Targeting by what the ability knows already, with nothing to search for.
#pragma once

#include "sim/pack/targeting.h"

namespace gasworks::sim {

// It names its actors outright, so the owner is left out only if the filter says so.
class KnownTargeting : public Targeting {
 public:
  KnownTargeting() { filter.self = filter.names_actors = true; }
};

}  // namespace gasworks::sim
