#include "sim/rules/actors/goods.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "sim/geometry/movement.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

constexpr float kScatterCm = 70;
constexpr float kGoldenAngle = 137.5F;

enum class Room : bool { kBag, kAnySlot };

std::int32_t size_for(const Pack& pack, const Actor& actor, Room room) {
  return room == Room::kBag ? bag_rules_of(pack, actor).bag_size
                            : static_cast<std::int32_t>(kMaxInventorySlots);
}

// A hand that is being changed takes no other change (rule D9), and so would lose the item.
bool can_deal(const Actor& actor) {
  return actor.control != Control::kProxy && !actor.unreplicated.changing_item;
}

// Slot by slot, asking again each time, as what reacts to one may fill another. Returns how many
// found no room.
template <class MakeItem>
std::int32_t stow(Simulation& sim, Actor& actor, Holding goods, Room room,
                  const MakeItem& make_item) {
  const Pack& pack = sim.pack();
  while (goods.count > 0 && !sim.work.exhausted()) {
    sim.work.spend(price::counting(actor));
    const Bag before = bag_of(actor);
    Bag after = before;
    if (!put_in(pack, bag_rules_of(pack, actor), size_for(pack, actor, room), after, goods)) break;
    std::int32_t slot = 0;
    while (after[slot].count == holding_in(before, slot).count) ++slot;
    if (holding_in(before, slot).item) {
      set_count(sim, actor, slot, after[slot].count);
    } else {
      InventorySlot content = make_item();
      content.count = after[slot].count;
      if (!write_slot(sim, actor, slot, std::move(content))) break;
    }
    goods.count -= after[slot].count - holding_in(before, slot).count;
  }
  return goods.count;
}

InventorySlot part_of(const Pack& pack, const Actor& actor, std::int32_t slot, std::int32_t count) {
  InventorySlot part = read_slot(pack, actor, slot);
  part.count = std::min(part.count, count);
  return part.count > 0 ? part : InventorySlot{};
}

void take_part(Simulation& sim, Actor& actor, std::int32_t slot, const InventorySlot& part) {
  set_count(sim, actor, slot, actor.inventory[slot].count - part.count);
}

// Room was there before the giver let go. If a reaction has taken it since, the bag overfills.
void receive(Simulation& sim, Actor& actor, const InventorySlot& content) {
  const auto same = [&] { return content; };
  const std::int32_t left = stow(sim, actor, {content.item, content.count}, Room::kBag, same);
  stow(sim, actor, {content.item, left}, Room::kAnySlot, same);
}

bool has_room_on_ground(Simulation& sim, const Actor& actor) {
  const auto is_drop = [&](ActorId id) { return sim.find(id)->pawn == sim.pack().drop; };
  sim.work.spend(price::kVisit * actor.unreplicated.summons.size());
  if (actor.world.is_player &&
      std::cmp_greater_equal(std::ranges::count_if(actor.unreplicated.summons, is_drop),
                             kMaxDropsPerPlayer)) {
    return false;
  }
  if (sim.state.world.drops.size() < kMaxDrops) return true;
  sim.report(Fault{actor.id, Fault::Kind::kLimitReached,
                   std::to_string(kMaxDrops) + " items already lie on the ground"});
  return false;
}

}  // namespace

bool has_room_for(const Pack& pack, const Actor& actor, Holding goods) {
  Bag bag = bag_of(actor);
  return !pack.is_built_in(actor.pawn) &&
         put_in(pack, bag_rules_of(pack, actor), size_for(pack, actor, Room::kBag), bag, goods);
}

std::int32_t room_for(const Pack& pack, const Actor& actor, Holding goods) {
  std::int32_t fitting = 0;
  for (std::int32_t too_many = goods.count + 1; too_many - fitting > 1;) {
    const std::int32_t count = std::midpoint(fitting, too_many);
    (has_room_for(pack, actor, {goods.item, count}) ? fitting : too_many) = count;
  }
  return fitting;
}

bool give_items(Simulation& sim, Actor& actor, Holding goods, double level) {
  if (actor.control == Control::kProxy || !has_room_for(sim.pack(), actor, goods)) return false;
  return stow(sim, actor, goods, Room::kBag,
              [&] { return rolled_item(sim, actor, goods.item, level); }) == 0;
}

bool take_items(Simulation& sim, Actor& actor, Holding goods) {
  if (count_items(actor, goods.item) < goods.count) return false;
  for (std::int32_t slot = 0; slot < std::ssize(actor.inventory) && goods.count > 0; ++slot) {
    if (actor.inventory[slot].item != goods.item) continue;
    const InventorySlot part = part_of(sim.pack(), actor, slot, goods.count);
    goods.count -= part.count;
    take_part(sim, actor, slot, part);
  }
  return true;
}

bool pass_items(Simulation& sim, Actor& from, std::int32_t slot, std::int32_t count, Actor& to) {
  const InventorySlot part = part_of(sim.pack(), from, slot, count);
  if (!part.item || &from == &to || !can_deal(from) || to.unreplicated.changing_item) return false;
  // A client cannot see into the other's bag, and takes it that there is room.
  const bool is_unseen = to.control == Control::kProxy;
  if (!is_unseen && !has_room_for(sim.pack(), to, {part.item, part.count})) return false;
  const Exchange exchange(sim, from.id, to.id);
  take_part(sim, from, slot, part);
  if (!is_unseen) receive(sim, to, part);
  return true;
}

bool drop_items(Simulation& sim, Actor& from, std::int32_t slot, std::int32_t count,
                std::optional<Duration> lifetime) {
  const InventorySlot part = part_of(sim.pack(), from, slot, count);
  if (!part.item || !can_deal(from) || (sim.is_authority() && !lay_down(sim, from, part, lifetime)))
    return false;
  take_part(sim, from, slot, part);
  return true;
}

bool lay_down(Simulation& sim, Actor& actor, InventorySlot content,
              std::optional<Duration> lifetime) {
  const Pack& pack = sim.pack();
  if (!pack.drop || !has_room_on_ground(sim, actor)) return false;
  const MovementSettings& settings = pack[pack.drop].movement;
  const Body start = place_body(sim.geometry(), settings,
                                feet_of(pack, actor) + Vec3{0, 0, settings.capsule.half_height});
  const float turn = kGoldenAngle * static_cast<float>(sim.state.world.drops.size() % 64);
  const Body end = displace_body(sim.geometry(), settings, start,
                                 forward_of({actor.aim.yaw + turn, 0}) * kScatterCm);
  // It is put straight into the slot, as the ground takes nothing up.
  Actor* drop = spawn_actor(
      sim, {.pawn = pack.drop, .position = end.position, .summoner = actor.id, .outlives = true},
      [&](Actor& spawned) { spawned.inventory = {std::move(content)}; });
  if (drop == nullptr) return false;
  sim.state.world.drops.push_back(drop->id);
  if (lifetime) schedule(sim, drop, sim.now() + *lifetime, TimerKind::kLifetime, Handle::kNone);
  return true;
}

Actor* nearest_drop(Simulation& sim, const Actor& actor, float reach) {
  const Pack& pack = sim.pack();
  sim.work.spend(price::kVisit * sim.state.world.drops.size());
  Actor* nearest = nullptr;
  for (const ActorId id : sim.state.world.drops) {
    Actor& drop = *sim.find(id);
    const float distance = glm::distance(feet_of(pack, drop), feet_of(pack, actor));
    if (distance > reach || drop.inventory.empty() || drop.unreplicated.despawning) continue;
    sim.work.spend(price::kRay + price::counting(actor));
    const InventorySlot& content = drop.inventory.front();
    if (has_room_for(pack, actor, {content.item, content.count}) &&
        sim.geometry().line_of_sight(eyes_of(pack, actor), drop.body.position)) {
      nearest = &drop;
      reach = distance;
    }
  }
  return nearest;
}

void pick_up(Simulation& sim, Actor& actor, Actor& drop) {
  if (!can_deal(actor)) return;
  const Exchange exchange(sim, actor.id, drop.id);
  const InventorySlot content = std::exchange(drop.inventory, {}).front();
  despawn_actor(sim, drop);
  receive(sim, actor, content);
}

}  // namespace gasworks::sim
