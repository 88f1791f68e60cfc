#include "sim/tags/tag_query.h"

namespace gasworks::sim {

bool TagQuery::allows(const TagCounts& tags) const { return empty() || selects(tags); }

bool TagQuery::selects(const TagCounts& tags) const {
  return !empty() && holds_for([&tags](TagId tag) { return tags.has(tag); });
}

TagList TagQuery::mentioned_tags() const {
  TagList tags;
  for (const TagList* part : {&all, &any, &none}) {
    tags.insert(tags.end(), part->begin(), part->end());
  }
  for (const auto* part : {&all_queries, &any_queries, &none_queries}) {
    for (const TagQuery& query : *part) {
      const TagList nested = query.mentioned_tags();
      tags.insert(tags.end(), nested.begin(), nested.end());
    }
  }
  return tags;
}

}  // namespace gasworks::sim
