// A player's stored state as one pawn, of which a match sees and changes only what its pack knows.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "server/model/profile.h"
#include "server/store/error.h"
#include "server/store/redirects.h"

namespace gasworks::store {

struct SavedState {
  PlayerState state;
  std::vector<Item> set_aside;  // Items that the last match could not hold.
  std::string pawn;             // Whose inventory it is: see PawnInventory.

  bool operator==(const SavedState&) const = default;
};

void drop_ended_cooldowns(PlayerState& state, WallTime now);

// Takes up the inventory that is stored under one of a pawn's names, or else under no pawn's.
void choose_inventory(SavedState& saved, std::vector<PawnInventory> inventories,
                      const Renames::History& pawn);

// Sets aside the items that a match cannot hold, and brings back those that it can: each to its
// old slot if that is free, else to the first free one.
void fit_inventory(SavedState& saved, const std::function<bool(std::string_view)>& knows_item,
                   int slots);

// Changes only what `update` names, which it does by the pack's present names. Returns why an entry
// was left out, if one was.
std::optional<Error> merge(PlayerState& state, PlayerState update, const Redirects& redirects,
                           WallTime now);

}  // namespace gasworks::store
