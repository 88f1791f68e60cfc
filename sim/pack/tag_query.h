// Conditions over tags (rule G3).
#pragma once

#include <algorithm>
#include <vector>

#include "sim/pack/gameplay_tag.h"
#include "sim/pack/tag_counts.h"

namespace gasworks::sim {

struct TagQuery {
  // Each part is a mix of tags and further queries.
  TagList all;
  TagList any;
  TagList none;
  std::vector<TagQuery> all_queries;
  std::vector<TagQuery> any_queries;
  std::vector<TagQuery> none_queries;

  bool empty() const {
    return all.empty() && any.empty() && none.empty() && all_queries.empty() &&
           any_queries.empty() && none_queries.empty();
  }

  // An empty query holds. `has` says whether a tag is matched.
  template <class Has>
  bool holds_for(const Has& has) const {
    const auto nested = [&has](const TagQuery& query) { return query.holds_for(has); };
    const auto some = [&](const TagList& tags, const std::vector<TagQuery>& queries) {
      return std::any_of(tags.begin(), tags.end(), has) ||
             std::any_of(queries.begin(), queries.end(), nested);
    };
    return std::all_of(all.begin(), all.end(), has) &&
           std::all_of(all_queries.begin(), all_queries.end(), nested) &&
           ((any.empty() && any_queries.empty()) || some(any, any_queries)) &&
           !some(none, none_queries);
  }

  // For requirements, which are met where none is given: `apply_if`, `active_if`, a filter.
  bool allows(const TagCounts& tags) const;
  // For causes, which never arise where none is given: `remove_if`, `cancel_if`, `immobile_if`.
  bool selects(const TagCounts& tags) const;

  // Every tag that it names, at any depth.
  TagList mentioned_tags() const;
  // Those whose presence can help to meet it.
  TagList wanted_tags() const;
};

}  // namespace gasworks::sim
