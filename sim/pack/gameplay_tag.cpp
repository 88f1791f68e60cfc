#include "sim/pack/gameplay_tag.h"

namespace gasworks::sim {

bool any_tag_matches(TagTable table, std::span<const TagId> held, TagId wanted) {
  for (const TagId tag : held) {
    if (tag_matches(table, tag, wanted)) return true;
  }
  return false;
}

bool any_tag_matches(TagTable table, std::span<const TagId> held, std::span<const TagId> wanted) {
  for (const TagId tag : wanted) {
    if (any_tag_matches(table, held, tag)) return true;
  }
  return false;
}

}  // namespace gasworks::sim
