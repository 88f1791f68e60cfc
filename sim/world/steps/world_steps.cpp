#include "sim/world/steps/world_steps.h"

namespace gasworks::sim {

void register_world_steps(Registry& registry) {
  register_add_score(registry);
  register_blink(registry);
  register_despawn(registry);
  register_face_target(registry);
  register_jump(registry);
  register_launch(registry);
  register_move_to_target(registry);
  register_respawn(registry);
  register_root_motion(registry);
  register_spawn_area(registry);
  register_spawn_pawn(registry);
  register_spawn_projectile(registry);
}

}  // namespace gasworks::sim
