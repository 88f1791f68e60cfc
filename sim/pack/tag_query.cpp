#include "sim/pack/tag_query.h"

namespace gasworks::sim {
namespace {

void add_wanted(const TagQuery& query, bool negated, TagList& tags) {
  const auto add = [&](const TagList& named, const std::vector<TagQuery>& nested, bool unwanted) {
    if (!unwanted) tags.insert(tags.end(), named.begin(), named.end());
    for (const TagQuery& each : nested) add_wanted(each, unwanted, tags);
  };
  add(query.all, query.all_queries, negated);
  add(query.any, query.any_queries, negated);
  add(query.none, query.none_queries, !negated);
}

}  // namespace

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

TagList TagQuery::wanted_tags() const {
  TagList tags;
  add_wanted(*this, false, tags);
  return tags;
}

}  // namespace gasworks::sim
