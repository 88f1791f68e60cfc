// Finds the attribute and the group of each imported starting value, and takes the tables' bounds.
#pragma once

#include "content/draft/draft.h"

namespace gasworks::content {

// Once every name is declared, and before attributes are read, so that a pack's own bounds win.
void resolve_attribute_defaults(Draft& draft);

}  // namespace gasworks::content
