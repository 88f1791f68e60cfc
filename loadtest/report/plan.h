// What a run of bots is to do.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "client/cpp/options.h"

namespace gasworks::loadtest {

using client::Duration;

enum class Behaviour : std::uint8_t {
  // Uses every ability that it has.
  kFight,
  // Strafes, and uses only its trigger.
  kStrafe,
  kIdle,
};
inline constexpr std::array<std::string_view, 3> kBehaviourNames{"fight", "strafe", "idle"};

enum class Cheat : std::uint8_t {
  kWall,
  kRange,
  kTarget,
  kBackdate,
  kReplay,
  kSpeed,
  kCooldown,
  kUngranted,
  kSlot,
  kPassive,
  kCancel,
  kRejoin,
  kLuck,
  kRewind,
};
inline constexpr std::array<std::string_view, 14> kCheatNames{
    "wall",      "range", "target",  "backdate", "replay", "speed", "cooldown",
    "ungranted", "slot",  "passive", "cancel",   "rejoin", "luck",  "rewind"};

struct Plan {
  int players = 1;
  // They join one after another, over this long.
  Duration ramp{};
  // About how long each plays before it leaves and a new player takes its place. Zero: for ever.
  Duration session{};
  bool predict = true;
  bool datagrams = true;
  client::NetworkConditions network;
  // Each list is dealt out to the bots in turn. With any cheat, every bot cheats.
  std::vector<Behaviour> behaviours{Behaviour::kFight};
  std::vector<Cheat> cheats;
  std::uint64_t seed = 1;
  // Null: the built-in steps.
  std::shared_ptr<const sim::Registry> registry;

  // Empty: any open match.
  std::string match_id;
  // Bot n plays as "<prefix>n", with that player's stored profile. Empty: as a guest.
  std::string player_prefix;
  // For a server that wants join tokens.
  std::function<std::string(const std::string& player_id)> token_for;
};

template <class Kind>
Kind dealt(const std::vector<Kind>& kinds, int bot) {
  return kinds[static_cast<std::size_t>(bot) % kinds.size()];
}

}  // namespace gasworks::loadtest
