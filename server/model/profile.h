// What is stored for a player. Everything is named, never numbered by a pack, and names are
// compared without regard to ASCII case.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gasworks::store {

using WallTime = std::chrono::time_point<std::chrono::system_clock, std::chrono::milliseconds>;

WallTime wall_time_now();
bool same_name(std::string_view a, std::string_view b);

struct Grant {
  std::string ability;
  int level = 1;
  std::string input;  // An input tag, or empty for none.

  bool operator==(const Grant&) const = default;
};

// Items or currency that an operator gives, or with an amount below zero takes.
struct Gift {
  std::int64_t id = 0;
  bool is_item = false;  // Or else an attribute.
  std::string name;
  double amount = 0;

  bool operator==(const Gift&) const = default;
};

// All of a player's grants, in the order of their names.
struct GrantList {
  // Grows with every change. Of two lists, the one with the higher version is the truth.
  std::int64_t version = 0;
  // The number of the last PlayedGrant of this lease that the list takes into account.
  std::int64_t recorded = 0;
  std::vector<Grant> grants;
  // Those that no stored cut has taken, oldest first. A new one raises the version.
  std::vector<Gift> gifts;

  bool operator==(const GrantList&) const = default;
};

enum class GrantAction : std::uint8_t { kGrant, kRevoke };

// Granting what is already granted sets its level and input. A revoke uses only the name.
struct GrantChange {
  GrantAction action = GrantAction::kGrant;
  Grant grant;
};

struct AttributeValue {
  std::string name;
  double value = 0;

  bool operator==(const AttributeValue&) const = default;
};

struct Cooldown {
  std::string effect;
  WallTime ends_at;
  int stacks = 1;  // That all end together, as for three uses a day.

  bool operator==(const Cooldown&) const = default;
};

struct Item {
  int slot = 0;
  std::string name;
  std::vector<AttributeValue> attributes;
  int count = 1;

  bool operator==(const Item&) const = default;
};

struct Inventory {
  std::vector<Item> items;  // Empty slots are left out.
  int equipped_slot = 0;    // -1 for none.

  bool operator==(const Inventory&) const = default;
};

struct PawnInventory {
  std::string pawn;  // Empty for an inventory that goes to whichever pawn joins next.
  Inventory inventory;
  std::vector<Item> set_aside;  // Items that the pawn's last match could not hold.
};

// The part of a profile that play changes all the time. A save touches only the attributes and
// cooldowns that it names; a cooldown is cleared by saving it with an end in the past.
struct PlayerState {
  std::vector<AttributeValue> attributes;
  std::vector<Cooldown> cooldowns;
  // Of one pawn. Loaded: absent if never saved, so the pack's applies. Saved: absent leaves it as
  // it is.
  std::optional<Inventory> inventory;
  // Under this lease. The write that stores their outcome deletes them, so each counts once.
  std::vector<std::int64_t> gifts_taken;

  bool operator==(const PlayerState&) const = default;
};

struct Profile {
  GrantList grants;
  PlayerState state;
};

}  // namespace gasworks::store
