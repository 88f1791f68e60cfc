// The JSON Schema of a pack's YAML files, for editors.
#pragma once

#include <string>

namespace gasworks::sim {
class Registry;
}

namespace gasworks::content {

// Draft 7, which every editor knows. It has the registry's steps and targeting kinds.
std::string pack_schema(const sim::Registry& registry);

}  // namespace gasworks::content
