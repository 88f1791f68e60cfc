// The key `cues` (rule V4).
#include "content/sections/section.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Slot as_cue_rules(float& audible_within) {
  return as_record(
      {{"audible_within", as_number(audible_within, kPositive),
        "Those who cannot see its actor hear it this far, from a rough place.", Need::kRequired}});
}

void make_audible(float radius, const Node& key, Draft& draft) {
  if (const sim::TagId tag = draft.tags.use(key.text, key.location, draft.diagnostics)) {
    draft.tags.make_audible(tag, radius);
  }
}

}  // namespace

Section cues_section() {
  return {"cues", "Cues that carry beyond sight, by tag. A tag stands for its children too.",
          as_map<float>(as_cue_rules, make_audible)};
}

}  // namespace gasworks::content
