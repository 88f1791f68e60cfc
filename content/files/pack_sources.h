// The files from which a pack was loaded, as plain data that a replay can store.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gasworks::content {

// Names are relative to the pack's folder, with "/" between their parts.
struct PackSources {
  std::vector<std::string> documents;        // The YAML files, in the order of merging.
  std::map<std::string, std::string> files;  // The bytes of those, and of all that they name.

  bool operator==(const PackSources&) const = default;
};

}  // namespace gasworks::content
