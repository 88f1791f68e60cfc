// The key `pawns` (rule W2).
#include <utility>

#include "content/sections/ability_sets.h"
#include "content/sections/inheritance.h"
#include "content/sections/pawn_attributes.h"
#include "content/sections/pawn_body.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/values.h"
#include "sim/core/limits.h"
#include "sim/rules/actors/bag.h"

namespace gasworks::content {
namespace {

constexpr Bounds kPawnSizes{1, 10'000};
constexpr Bounds kPawnRates{0, 1'000'000};

Slot as_movement(sim::MovementSettings& movement) {
  Slot record = as_record({
      {"radius", as_number(movement.capsule.radius, kPawnSizes), "Of its capsule. Default: 34."},
      {"half_height", as_number(movement.capsule.half_height, kPawnSizes),
       "Of its capsule, with the cap. Default: 88."},
      {"eye_height", as_number(movement.eye_height, {-kPawnSizes.max, kPawnSizes.max}),
       "Above the capsule's centre. Default: 64."},
      {"speed", as_number(movement.speed, kPawnRates),
       "In cm/s, unless it has the attribute MoveSpeed. Default: 600."},
      {"gravity", as_number(movement.gravity, kPawnRates), "In cm/s each second. Default: 980."},
      {"acceleration", as_number(movement.acceleration, kPawnRates), "Default: 2048."},
      {"braking", as_number(movement.braking, kPawnRates), "Default: 2048."},
      {"jump_speed", as_number(movement.jump_speed, kPawnRates), "In cm/s. Default: 420."},
      {"step_height", as_number(movement.step_height, {0, kPawnSizes.max}), "Default: 45."},
      {"walkable_slope", as_number(movement.walkable_slope_degrees, {0, 89}),
       "In degrees. Default: 45."},
      {"air_control", as_number(movement.air_control, {0, 1}),
       "The share of its acceleration that steers it in the air. Default: 0.35."},
  });
  return then(std::move(record), [&movement](const Node& node, Draft& draft) {
    if (movement.capsule.half_height >= movement.capsule.radius) return;
    draft.diagnostics.error(node.location,
                            "half_height includes the cap, so it is at least radius");
  });
}

Slot as_inventory_slot(sim::ItemId& item) {
  return as_either([](const Node& node) { return node.is_null(); }, as_read_elsewhere({}),
                   as_item(item));
}

void fit_bag(sim::Pawn& pawn, const Node& node, Draft& draft) {
  if (const Node* size = node.find("size")) {
    pawn.bag_size += static_cast<std::int32_t>(pawn.equipment.size());
    if (std::cmp_greater(pawn.bag_size, sim::kMaxInventorySlots)) {
      draft.diagnostics.error(size->location,
                              "with its equipment, that is more than the limit of 64 slots");
    }
  }
  for (std::int32_t slot = 0; slot < std::ssize(pawn.inventory); ++slot) {
    const sim::ItemId item = pawn.inventory[slot];
    if (!item || sim::fits_slot(draft.pack, pawn, slot, item)) continue;
    draft.diagnostics.error(node.location,
                            in_quotes(draft.pack[item].name) + " cannot be in slot " +
                                std::to_string(slot) +
                                (slot < pawn.bag_size ? ", which is for other equipment"
                                                      : ", which is past the bag's size"));
  }
}

Slot as_inventory(sim::Pawn& pawn) {
  const Slot items = at_most(sim::kMaxInventorySlots, as_list(pawn.inventory, as_inventory_slot));
  Slot record = as_record({
      {"items", items, "An item or null for each slot, from 0."},
      {"keep", as_lifetime(pawn.keep_inventory),
       "Until a respawn, until the match ends, or for good in the profile. Default: profile."},
      {"equipment",
       at_most(sim::kMaxInventorySlots, as_list(pawn.equipment,
                                                [](sim::NameId& kind) {
                                                  return as_word(kind, Purpose::kDefinesEquipment);
                                                })),
       "The kinds of its first slots. What is in one is equipped."},
      {"size", as_whole_number(pawn.bag_size, {0, sim::kMaxInventorySlots}),
       "How many slots it has besides those. Default: as many as make 64."},
      {"shared", as_word(pawn.shared_bag),
       "Pawns that give the same name here share one stored bag."},
  });
  return as_either(is_map_node,
                   then(std::move(record),
                        [&pawn](const Node& node, Draft& draft) { fit_bag(pawn, node, draft); }),
                   items);
}

Slot as_respawn_rule(sim::RespawnRule& respawn) {
  return as_record({
      {"when", as_query(respawn.when), "The tags that call for a respawn.", Need::kRequired},
      {"after", as_formula(respawn.after, kNotNegative), "Seconds until it happens. Default: 0."},
  });
}

Slot as_sockets(std::vector<sim::Socket>& sockets) {
  return as_map<sim::Vec3>(
      [](sim::Vec3& offset) { return as_vector(offset, kLevelCoordinates); },
      [&sockets](sim::Vec3 offset, const Node& key, Draft& draft) {
        sockets.push_back({draft.word(key.text, key.location, Purpose::kDefinesSocket), offset});
      });
}

Slot as_zone_heights(sim::HitZone& zone) {
  return as_record({
      {"above", as_number(zone.above), "The height over the capsule's centre where it starts."},
      {"below", as_number(zone.below), "The height where it ends."},
  });
}

Slot as_zones(std::vector<sim::HitZone>& zones) {
  return as_map<sim::HitZone>(as_zone_heights, [&zones](sim::HitZone& zone, const Node& key,
                                                        Draft& draft) {
    if (zone.above > zone.below) {
      draft.diagnostics.error(key.location, "no height is both above " + number_text(zone.above) +
                                                " and below " + number_text(zone.below));
    }
    zone.name = draft.word(key.text, key.location, Purpose::kDefinesZone);
    zones.push_back(zone);
  });
}

Slot as_pawn_definition(sim::Pawn& pawn) {
  std::vector<Key> keys = pawn_attribute_keys(pawn);
  for (Key& key : loadout_keys(pawn.abilities, pawn.effects)) keys.push_back(std::move(key));
  keys.insert(
      keys.end(),
      {extends_key(),
       {"tags", as_tags(pawn.tags, Purpose::kGrantsTag), "Tags that it always holds."},
       {"inventory", as_inventory(pawn),
        "An item or null for each slot, from 0; or a map of those items and how long to keep "
        "them."},
       {"immobile_if", as_query(pawn.immobile_if), "While this holds, move input does nothing."},
       {"respawn", as_respawn_rule(pawn.respawn), "Without it, it never respawns by itself."},
       {"movement", as_movement(pawn.movement), "Its size, and how it moves."},
       {"body", as_body(pawn),
        "What others meet of it, and what it blocks. Default: its capsule, which blocks nothing."},
       {"crouch", as_crouch(pawn), "Without it, it never crouches."},
       {"hidden_if", as_query(pawn.hidden_if), "While this holds, its enemies do not know of it."},
       {"true_sight", as_true_sight(pawn.true_sight), "It and its side see those who are hidden."},
       {"sockets", as_sockets(pawn.sockets),
        "Points on it: forward, right and up from its centre."},
       {"zones", as_zones(pawn.zones), "Bands of its height that a hit can name."}});
  return then(as_record(std::move(keys)),
              [&pawn](const Node& node, Draft&) { fit_to_body(pawn, node); });
}

}  // namespace

Section pawns_section() {
  Section section = definitions<sim::Pawn>(
      "pawns", "What players and the server control.", &Draft::pawns,
      [](Draft & draft) -> auto& { return draft.pack.pawns; }, as_pawn_definition);
  section.finish = warn_of_unused_attribute_defaults;
  return section;
}

}  // namespace gasworks::content
