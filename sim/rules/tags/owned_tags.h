// Changing the tags that an actor holds, and all that reacts to it.
#pragma once

#include <span>

#include "sim/core/ids.h"
#include "sim/core/list.h"
#include "sim/pack/gameplay_tag.h"
#include "sim/pack/tag_counts.h"

namespace gasworks::sim {

class Simulation;
struct Actor;

// A count that left zero or returned to it.
struct TagChange {
  TagId tag;
  bool added = false;
};
using TagChanges = List<TagChange, 12>;

// These two only count, parents included. Callers finish their own bookkeeping before they pass
// the changes to react_to_tags, so that no reaction sees a half-made state.
void count_tags(TagTable table, TagCounts& held, std::span<const TagId> tags, TagChanges& changes);
void uncount_tags(TagTable table, TagCounts& held, std::span<const TagId> tags,
                  TagChanges& changes);

void react_to_tags(Simulation& sim, Actor& actor, const TagChanges& changes);

// For a tag whose owner keeps track of it, such as State.Airborne: counts, then reacts.
void set_tag_held(Simulation& sim, Actor& actor, TagId tag, bool held);

void add_loose_tag(Simulation& sim, Actor& actor, TagId tag);
// Does nothing unless the actor holds this very tag loosely (rule G2).
void remove_loose_tag(Simulation& sim, Actor& actor, TagId tag);

}  // namespace gasworks::sim
