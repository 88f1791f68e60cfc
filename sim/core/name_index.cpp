#include "sim/core/name_index.h"

namespace gasworks::sim {

std::string fold_case(std::string_view name) {
  std::string folded(name);
  // Only ASCII. <locale> would do the same, and add a fifth to the WebAssembly.
  for (char& each : folded) {
    if (each >= 'A' && each <= 'Z') each += 'a' - 'A';
  }
  return folded;
}

bool NameIndex::add(std::string_view name, std::uint32_t index) {
  return indices_.emplace(fold_case(name), index).second;
}

std::optional<std::uint32_t> NameIndex::find(std::string_view name) const {
  const auto found = indices_.find(fold_case(name));
  if (found == indices_.end()) return std::nullopt;
  return found->second;
}

}  // namespace gasworks::sim
