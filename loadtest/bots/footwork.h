// How a bot moves in the open, or with no map. When it gets nowhere, it tries another way.
#pragma once

#include <optional>

#include "loadtest/bots/dice.h"
#include "loadtest/report/plan.h"
#include "sim/core/vector.h"

namespace gasworks::loadtest {

class Footwork {
 public:
  // Strafes around a target that is in sight, closes on one that is not, and roams with none.
  sim::Vec2 step(sim::Vec3 position, std::optional<sim::Vec3> target, bool in_sight, Dice& dice,
                 Duration now);

 private:
  void change_course(sim::Vec3 position, Dice& dice, Duration now);

  Duration next_change_ = Duration::min();
  std::optional<sim::Vec3> home_;
  sim::Vec3 changed_at_{};
  sim::Vec2 heading_{};
  float side_ = 1;
  float preferred_distance_cm_ = 800;
  bool stuck_ = false;
};

}  // namespace gasworks::loadtest
