// What abilities do when their owner's tags change (rules B6, B10 and B11).
#pragma once

#include "sim/rules/tags/owned_tags.h"

namespace gasworks::sim {

void cancel_and_trigger_abilities(Simulation& sim, Actor& actor, const TagChanges& changes);
void on_cooldown_tag_removed(Simulation& sim, Actor& actor, TagId tag);

}  // namespace gasworks::sim
