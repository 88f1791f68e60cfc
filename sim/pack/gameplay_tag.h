// Tags as a pack declares them: a forest of dotted paths (rule G1).
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

struct GameplayTag {
  // The whole path.
  std::string name;
  // Always has a lower id than its children.
  TagId parent;

  // As a cue of an actor that cannot be seen, it is heard this far (rule V4).
  float audible_within = 0;
  // Set by link_pack. They let a change of this tag skip whatever cannot care about it.
  struct Linked {
    bool watched_by_effects = false;
    bool watched_by_abilities = false;
    bool read_live = false;
    bool asked_of_sources = false;
    bool marks_cooldown = false;
  } linked;
};

struct TagRedirect {
  std::string from;
  TagId to;
};

using TagTable = std::span<const GameplayTag>;
using TagList = std::vector<TagId>;

// Whether holding `held` matches `wanted`: it is that tag, or a child of it.
inline bool tag_matches(TagTable table, TagId held, TagId wanted) {
  for (; held; held = table[held.value].parent) {
    if (held == wanted) return true;
  }
  return false;
}

bool any_tag_matches(TagTable table, std::span<const TagId> held, TagId wanted);
bool any_tag_matches(TagTable table, std::span<const TagId> held, std::span<const TagId> wanted);

}  // namespace gasworks::sim
