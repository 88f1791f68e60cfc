#include "sim/abilities/steps/steps.h"

namespace gasworks::sim {

void register_ability_steps(Registry& registry) {
  register_commit(registry);
  register_end(registry);
  register_apply_effect(registry);
  register_change_effects(registry);
  register_containers(registry);
  register_send_event(registry);
  register_cue(registry);
  register_set(registry);
  register_branches(registry);
  register_repeat(registry);
  register_wait(registry);
  register_play_montage(registry);
  register_wait_event(registry);
  register_wait_input(registry);
  register_wait_tag(registry);
  register_wait_attribute(registry);
  register_won_grants(registry);
  register_items(registry);
}

}  // namespace gasworks::sim
