// Finishes a list or map that has just been parsed: split formulas, duplicate keys and merges.
#pragma once

#include "content/diagnostics/diagnostics.h"
#include "content/yaml/node.h"

namespace gasworks::content {

void finish_list(Node& list, Diagnostics& diagnostics);
void finish_map(Node& map, Diagnostics& diagnostics);

}  // namespace gasworks::content
