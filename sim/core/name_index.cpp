#include "sim/core/name_index.h"

#include <locale>

namespace gasworks::sim {

std::string fold_case(std::string_view name) {
  std::string folded(name);
  std::use_facet<std::ctype<char>>(std::locale::classic())
      .tolower(folded.data(), folded.data() + folded.size());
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
