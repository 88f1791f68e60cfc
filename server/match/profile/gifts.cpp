#include "server/match/profile/gifts.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "server/match/match_core.h"
#include "server/match/profile/cuts.h"
#include "server/match/profile/stored_inventory.h"
#include "sim/core/name_index.h"
#include "sim/pack/precision.h"
#include "sim/rules/actors/goods.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/attributes/bounds.h"
#include "sim/rules/evaluate.h"

namespace gasworks::match {
namespace {

bool deliver_items(sim::Simulation& sim, sim::Actor& actor, const store::Gift& gift) {
  const sim::ItemId item = sim.game().find_item(gift.name);
  if (!item || !stores_inventory(sim.pack(), actor)) return false;
  const std::int32_t count = sim::to_whole(std::abs(gift.amount), 0, sim::kMaxItemCount);
  if (gift.amount > 0) return sim::give_items(sim, actor, {item, count});
  return sim::take_items(sim, actor, {item, std::min(count, sim::count_items(actor, item))});
}

// It may have been paid for, so no maximum takes any of it.
bool deliver_currency(sim::Simulation& sim, sim::Actor& actor, const store::Gift& gift) {
  const sim::AttributeId id = sim.game().find_attribute(gift.name);
  const sim::AttributeValue* value = id ? sim::find_attribute(actor, id) : nullptr;
  if (value == nullptr || !sim.pack()[id].rules.is_stored()) return false;
  const double least = std::min(value->base, sim::bound_value(actor, sim.pack()[id].rules.min, 0));
  const sim::BaseValue sum{id, std::max(sim::add_amounts(value->base, gift.amount), least)};
  if (!(sum.base <= sim::kLargestCount)) return false;
  sim::assign_attributes(sim, actor, {&sum, 1});
  return true;
}

}  // namespace

void deliver_gifts(MatchCore& match, Player& player) {
  sim::Actor* actor = match.sim.find(player.actor);
  if (actor == nullptr) return;
  std::vector<std::int64_t>& taken = actor->unreplicated.gifts_taken;
  // A taking must not overtake the giving that it is to undo.
  std::set<std::string> held_up;
  for (const store::Gift& gift : player.gifts) {
    const auto place = std::ranges::lower_bound(taken, gift.id);
    if (place != taken.end() && *place == gift.id) continue;
    const std::string name = sim::fold_case(gift.name);
    if (held_up.contains(name) ||
        !(gift.is_item ? deliver_items : deliver_currency)(match.sim, *actor, gift)) {
      held_up.insert(name);
      continue;
    }
    taken.insert(place, gift.id);
    note_purchase(match, actor->id);
  }
}

}  // namespace gasworks::match
