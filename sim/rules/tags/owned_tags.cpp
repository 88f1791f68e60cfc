#include "sim/rules/tags/owned_tags.h"

#include "sim/rules/abilities/tag_reactions.h"
#include "sim/rules/abilities/tasks.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/effects/inhibition.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

void count_tags(TagTable table, TagCounts& held, std::span<const TagId> tags, TagChanges& changes) {
  for (const TagId leaf : tags) {
    for (TagId tag = leaf; tag; tag = table[tag.value].parent) {
      if (held.add(tag)) changes.push_back({tag, true});
    }
  }
}

void uncount_tags(TagTable table, TagCounts& held, std::span<const TagId> tags,
                  TagChanges& changes) {
  for (const TagId leaf : tags) {
    for (TagId tag = leaf; tag; tag = table[tag.value].parent) {
      if (held.remove(tag)) changes.push_back({tag, false});
    }
  }
}

void react_to_tags(Simulation& sim, Actor& actor, const TagChanges& changes) {
  if (changes.empty() || actor.control == Control::kProxy) return;
  const Pack& pack = sim.pack();
  bool effects_care = false;
  bool abilities_care = false;
  for (const TagChange& change : changes) {
    sim.trace(TagChanged{actor.id, change.tag, change.added});
    effects_care |= pack[change.tag].linked.watched_by_effects;
    abilities_care |= pack[change.tag].linked.watched_by_abilities;
  }

  if (effects_care) enforce_requirements(sim, actor);
  for (const TagChange& change : changes) {
    if (pack[change.tag].linked.read_live) refresh_readers(sim, actor, {{}, change.tag});
  }
  if (abilities_care) {
    cancel_and_trigger_abilities(sim, actor, changes);
    update_respawn_timer(sim, actor);
  }
  for (const TagChange& change : changes) {
    signal_tasks(sim, actor,
                 {change.added ? SignalKind::kTagAdded : SignalKind::kTagRemoved, change.tag});
    if (!change.added && pack[change.tag].linked.marks_cooldown) {
      on_cooldown_tag_removed(sim, actor, change.tag);
    }
  }
}

void set_tag_held(Simulation& sim, Actor& actor, TagId tag, bool held) {
  TagChanges changes;
  (held ? count_tags : uncount_tags)(sim.pack().tags, actor.asc.tags, {&tag, 1}, changes);
  react_to_tags(sim, actor, changes);
}

void add_loose_tag(Simulation& sim, Actor& actor, TagId tag) {
  actor.asc.loose_tags.add(tag);
  set_tag_held(sim, actor, tag, true);
}

void remove_loose_tag(Simulation& sim, Actor& actor, TagId tag) {
  if (!actor.asc.loose_tags.has(tag)) return;
  actor.asc.loose_tags.remove(tag);
  set_tag_held(sim, actor, tag, false);
}

}  // namespace gasworks::sim
