// Every bound that a match puts on its players.
#pragma once

#include <chrono>
#include <cstddef>

namespace gasworks::match {

// Times are match time, rounded up to whole ticks.
struct Limits {
  using Milliseconds = std::chrono::milliseconds;

  std::size_t display_name_bytes = 64;
  // In one frame, and run for one player in one tick. Further ones wait for the next tick.
  std::size_t commands_per_tick = 32;
  // Received and not yet run.
  std::size_t queued_commands = 512;
  // A frame further ahead of the server than this is handled at once instead of waiting.
  Milliseconds input_lead{1000};
  // How long the last move repeats when frames stop coming (rule P4).
  Milliseconds input_repeat{250};

  // A claim may rewind by the measured latency, plus these two (rule D5).
  Milliseconds interpolation_delay{100};
  Milliseconds rewind_slack{50};

  // Updates stop while this much play is written and not acknowledged.
  Milliseconds unacknowledged{600};
  // A client is closed when it has acknowledged nothing for this long,
  Milliseconds stall{15'000};
  // or when this many verdicts and kills wait for it.
  std::size_t queued_events = 1024;
  // One-off cues that have waited longer than this are dropped.
  Milliseconds cue_age{500};

  Milliseconds reconnect_grace{30'000};
  // A pawn that has come back stays this long, or its player could flicker out of every shot's way.
  Milliseconds stay_after_return{10'000};
  // Entities further than this from a player's pawn are not sent to it. 0 sends everything.
  float interest_radius_cm = 15'000;

  // The least time between two reports of one player's refused claims.
  Milliseconds refusal_report_interval{1000};
  // How often a player's changed inventory, persistent attributes and cooldowns are reported.
  Milliseconds save_interval{5000};
  // Cooldowns at least this long are part of a profile.
  Milliseconds long_cooldown{60'000};

  // Counted work, not match time. A tick that asks for more is cut short, and ends the match.
  Milliseconds tick_work{75};
};

}  // namespace gasworks::match
