#include "sim/pack/gameplay_effect.h"

#include <algorithm>

namespace gasworks::sim {

bool query_selects_effect(TagTable table, const TagQuery& query, const GameplayEffect& effect) {
  return !query.empty() && query.holds_for([&](TagId tag) {
    return any_tag_matches(table, effect.tags, tag) ||
           any_tag_matches(table, effect.granted_tags, tag);
  });
}

bool query_names_effect(TagTable table, const TagQuery& query, const GameplayEffect& effect) {
  return std::ranges::any_of(query.wanted_tags(), [&](TagId tag) {
    return any_tag_matches(table, effect.tags, tag) ||
           any_tag_matches(table, effect.granted_tags, tag);
  });
}

bool is_cooldown(TagTable table, const GameplayEffect& effect) {
  return effect.duration_policy == DurationPolicy::kTimed &&
         std::ranges::any_of(effect.granted_tags,
                             [&](TagId tag) { return table[tag.value].linked.marks_cooldown; });
}

}  // namespace gasworks::sim
