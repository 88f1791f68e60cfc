// Every bound that a running server keeps: ops::Limits, with a match's inside it, and the store's.
// limits.cpp names them, for `serve --limit`, a replay's header and the table in
// docs/operations/security.md.
#pragma once

#include <chrono>
#include <cstddef>
#include <string_view>
#include <vector>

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

  // Updates a second. 0 is one for each tick.
  std::size_t send_rate = 0;
  // To one player, headers included. Congestion lowers it.
  std::size_t datagram_bytes_per_second = 64'000;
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
  // The most latency that fog allows for. A player who lags by more sees no further round corners.
  Milliseconds sight_lead{450};
  std::size_t spectators = 16;
  Milliseconds spectator_delay{30'000};

  // The least time between two reports of one player's refused claims.
  Milliseconds refusal_report_interval{1000};
  // How often a player's changed inventory, persistent attributes and cooldowns are reported.
  Milliseconds save_interval{5000};
  // Cooldowns at least this long are part of a profile.
  Milliseconds long_cooldown{60'000};

  // Counted work, not match time. A tick that asks for more is cut short, and ends the match.
  Milliseconds tick_work{75};
};

// A client's view is older by the ticks that it is not sent, so its claims are allowed that too.
void set_send_rate(Limits& limits, int send_rate, int tick_rate);

}  // namespace gasworks::match

namespace gasworks::ops {

struct Limits {
  using Milliseconds = std::chrono::milliseconds;

  // Players' streams whose Join has been let in, over both transports.
  std::size_t connections = 10'000;
  // On each port, the connections that carry no such stream.
  std::size_t joining_connections = 2048;
  Milliseconds time_to_join{10'000};
  Milliseconds idle{30'000};
  // How long a closed connection has to take its last messages.
  Milliseconds linger{5000};

  // From one client. The burst covers the frames that a stall releases at once.
  std::size_t message_bytes = 16'384;
  std::size_t messages_per_second = 500;
  std::size_t message_burst = 2000;
  std::size_t queued_input_bytes = 262'144;
  // To one client, beyond its largest message.
  std::size_t queued_output_bytes = 1'048'576;

  std::size_t matches = 2000;
  // A worker that is busy for more of its time than this takes no new match.
  std::size_t worker_load_percent = 70;
  // Each second, a match may do this much counted work, and the second figure for each of its
  // actors. One that does more is slowed.
  Milliseconds match_work{50};
  std::size_t actor_work_us = 100;
  // How long a match made by the admin API waits with nobody in it.
  Milliseconds empty_match{120'000};

  match::Limits match;
};

struct LimitValue {
  std::string_view name;
  std::size_t value = 0;
};

// By the names that `serve --limit` takes, each in the unit that its name ends in.
std::vector<LimitValue> list_limits(const Limits& limits);

// Applies "name=value". Throws std::invalid_argument.
void set_limit(Limits& limits, std::string_view assignment);

// Those that bear on how a match goes. The others change only what is sent or reported.
std::vector<LimitValue> list_recorded_limits(const match::Limits& limits);

// Takes any value, as another release may allow more, and passes over a name that is not recorded.
void restore_limit(match::Limits& limits, LimitValue recorded);

}  // namespace gasworks::ops

// The size of everything that the store accepts. Text must also be UTF-8 without NUL.
namespace gasworks::store {

inline constexpr std::size_t kMaxPlayerIdBytes = 128;
inline constexpr std::size_t kMaxNameBytes = 256;  // Abilities, tags, items, attributes, effects.
inline constexpr std::size_t kMaxAuthorBytes = 256;
inline constexpr std::size_t kMaxIdempotencyKeyBytes = 128;
inline constexpr int kMaxLevel = 1'000'000;

// For one player.
inline constexpr std::size_t kMaxGrants = 1024;
inline constexpr std::size_t kMaxAttributes = 1024;
inline constexpr std::size_t kMaxCooldowns = 1024;
inline constexpr std::size_t kMaxUnwrittenChanges = 1024;  // Of grants made in play.
inline constexpr int kMaxSlots = 256;
inline constexpr int kMaxItemCount = 1'000'000;
inline constexpr int kMaxWaitingGifts = 1'000;  // For one player.
inline constexpr std::size_t kMaxItemAttributes = 64;

inline constexpr int kMaxAuditPage = 1000;
inline constexpr int kMaxResultPage = 1000;
// A page ends with the result that passes this, which keeps it under gRPC's 4 MB.
inline constexpr int kResultPageBytes = 1'000'000;

}  // namespace gasworks::store
