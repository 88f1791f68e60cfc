// An attribute as an actor holds it.
#pragma once

#include "sim/core/ids.h"

namespace gasworks::sim {

// In the slice that a client is sent, both values of an attribute that it may not know are NaN.
struct AttributeValue {
  AttributeId attribute;
  double base = 0;
  double current = 0;
  bool at_min = false;
  // Whether any held modifier names it. If none does, a change of base skips the search for them.
  bool modified = false;
};

}  // namespace gasworks::sim
