#include "sim/effects/gameplay_effect.h"

namespace gasworks::sim {

bool query_selects_effect(TagTable table, const TagQuery& query, const GameplayEffect& effect) {
  return !query.empty() && query.holds_for([&](TagId tag) {
    return any_tag_matches(table, effect.tags, tag) ||
           any_tag_matches(table, effect.granted_tags, tag);
  });
}

}  // namespace gasworks::sim
