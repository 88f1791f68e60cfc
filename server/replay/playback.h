// Runs a recorded match again, and checks that it goes the same way.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <set>
#include <string>

#include "server/model/reports.h"
#include "server/replay/bad_replay.h"

namespace gasworks::sim {
class Registry;
}

namespace gasworks::replay {

// Each hears of every refusal, in order. Either may be empty.
struct Listeners {
  std::function<void(const match::RefusedActivation&)> on_refused_activation;
  std::function<void(const match::RefusedClaim&)> on_refused_claim;
};

struct Playback {
  std::string match_id;
  int tick_rate = 0;
  std::uint32_t recorded_simulation_version = 0;
  std::set<std::string> player_ids;
  std::uint32_t ticks = 0;
  // Of every bit of every tick's state. All builds of one release must arrive at the same.
  std::uint64_t run_hash = 0;
  // The first tick whose digest is not the recorded one. The rest is played all the same.
  std::optional<std::uint32_t> departs_at;
  // False if the file ends before the match does.
  bool is_whole = false;
};

// Needs no file but the replay. Throws BadReplay.
Playback play(std::istream& in, const sim::Registry& registry, const Listeners& listeners = {});

}  // namespace gasworks::replay
