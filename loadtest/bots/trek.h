// A bot's walk by the navigation mesh: to an enemy behind a wall, or in search of one.
#pragma once

#include <optional>
#include <vector>

#include "loadtest/bots/dice.h"
#include "loadtest/bots/senses.h"

namespace gasworks::loadtest {

class Trek {
 public:
  // Each gives the move input, or nothing if the bot has no mesh or no way.
  std::optional<sim::Vec2> toward(const Senses& senses, sim::Vec3 goal, Duration now);
  // Goes to where enemies were last seen and to the level's spawns and places, by turns.
  std::optional<sim::Vec2> search(const Senses& senses, Dice& dice, Duration now);

 private:
  std::vector<sim::Vec3> corners_;  // The last first.
  Duration next_plan_ = Duration::min();
  std::optional<sim::Vec3> sought_;
  Duration give_up_at_{};
};

}  // namespace gasworks::loadtest
