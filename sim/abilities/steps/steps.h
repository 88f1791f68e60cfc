// The built-in steps that need no world and no targeting. Each file registers its own.
#pragma once

#include "sim/abilities/ability_context.h"
#include "sim/registry.h"

namespace gasworks::sim {

void register_commit(Registry& registry);
void register_end(Registry& registry);
void register_apply_effect(Registry& registry);
void register_change_effects(Registry& registry);
void register_containers(Registry& registry);
void register_send_event(Registry& registry);
void register_cue(Registry& registry);
void register_set(Registry& registry);
void register_branches(Registry& registry);
void register_repeat(Registry& registry);
void register_wait(Registry& registry);
void register_play_montage(Registry& registry);
void register_wait_event(Registry& registry);
void register_wait_input(Registry& registry);
void register_wait_tag(Registry& registry);
void register_wait_attribute(Registry& registry);
void register_won_grants(Registry& registry);
void register_items(Registry& registry);

}  // namespace gasworks::sim
