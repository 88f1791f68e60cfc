// The part of a profile that play changes: persistent attributes, long cooldowns and inventory.
#pragma once

#include <optional>
#include <vector>

#include "server/match/match.h"
#include "server/store/profile.h"
#include "sim/simulation.h"

namespace gasworks::match {

// How far a stored value was above its maximum at the join. It is added to every save, so that a
// maximum which has fallen, perhaps with an ability that the pack lost, costs the player nothing.
struct Surplus {
  sim::AttributeId attribute;
  double amount = 0;
};

// Whatever the pack does not know, or the pawn does not have, is left as it is stored.
class StoredState {
 public:
  // Gives a pawn what its player has, before its passives start if it is a new one.
  StoredState(sim::Simulation& sim, sim::Actor& actor, const store::PlayerState& stored,
              const MatchOptions& options);

  // Once they have started. They may have moved bounds, which must not scale a stored value: it
  // was saved under the same ones.
  void refit_to_bounds(sim::Simulation& sim, sim::Actor& actor);

  // What has to be saved since the last call, if anything.
  std::optional<store::PlayerState> take_changes(const sim::Simulation& sim,
                                                 const sim::Actor& actor,
                                                 const MatchOptions& options);

 private:
  std::optional<store::Inventory> take_inventory(const sim::Simulation& sim,
                                                 const sim::Actor& actor);

  std::vector<sim::BaseValue> restored_;  // Until refit_to_bounds.
  std::vector<Surplus> surpluses_;
  std::uint64_t digest_ = 0;
  // Each as it was last saved or restored.
  std::vector<store::AttributeValue> attributes_;
  std::vector<store::Cooldown> cooldowns_;
  store::Inventory inventory_;
  // Until its items change, an inventory is the pawn's, and follows the pack rather than the
  // player.
  bool has_own_inventory_;
};

}  // namespace gasworks::match
