// Where the mode wants a bot, as far as it can tell from the pack: loot, a capture point, or what
// the level holds of the enemy.
#pragma once

#include <optional>
#include <set>

#include "loadtest/bots/dice.h"
#include "loadtest/bots/senses.h"

namespace gasworks::loadtest {

// Whether the match has rules of its own. Where it has none, the level's actors are only dummies.
bool has_mode(const Senses& senses);

class Objectives {
 public:
  struct Goal {
    // Where its centre would be.
    sim::Vec3 at{};
    // It stays that near even while it fights. Zero: an enemy comes first.
    float hold_within = 0;
  };

  std::optional<Goal> choose(const Senses& senses, Duration now);

 private:
  std::optional<Goal> loot(const Senses& senses, Duration now);
  std::optional<Goal> lair(const Senses& senses);

  // Loot that it stood over in vain, as with a full bag.
  std::set<client::EntityId> left_lying_;
  client::EntityId wanted_ = 0;
  Duration wanted_until_{};
  // The level's actors at whose places it has found nobody.
  std::set<std::size_t> cleared_;
};

}  // namespace gasworks::loadtest
