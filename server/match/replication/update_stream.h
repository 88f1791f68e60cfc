// Turns the match's state into one client's next update.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/match/replication/cue_log.h"
#include "server/match/replication/event_queue.h"
#include "server/match/replication/interest.h"
#include "server/match/replication/replicas.h"
#include "server/match/replication/scoreboard.h"
#include "sim/rules/simulation.h"
#include "wire/delta.h"
#include "wire/view/projection.h"

namespace gasworks::match {

// What every stream of a match draws on. It is brought up to date once a tick.
struct Broadcast {
  float interest_radius_cm = 0;
  CueLog cues;
  Replicas replicas;
  Fog fog;
  Scoreboard scoreboard;

  // The streams take turns with these, so that a tick touches little memory and allocates none.
  struct Scratch {
    SlotSet seen;
    wire::OwnStateSources own_sources;
    wire::OwnState own_state;
    sim::Actor slice;
    wire::SliceImage image;
    std::string delta;
    std::string response;
  } scratch;

  void reserve(std::size_t entities);
};

// What the client is told of its own connection.
struct Feedback {
  std::optional<std::int32_t> input_lead;
  std::optional<std::uint32_t> round_trip_ms;
};

// It remembers what it last wrote, and writes the difference. So when ticks are skipped, their
// state merges with no work done and no memory used.
class UpdateStream {
 public:
  UpdateStream(bool predicting, sim::Tick joined);

  EventQueue& events() { return events_; }

  // An encoded PlayResponse, which lasts until any stream writes again.
  std::string_view write(const sim::Simulation& sim, const sim::Actor& own,
                         const Feedback& feedback, Broadcast& broadcast);

  std::string_view write_for_spectator(const sim::Simulation& sim, const Viewpoint& viewpoint,
                                       Broadcast& broadcast) {
    return write_update(sim, nullptr, viewpoint, {}, broadcast);
  }

 private:
  std::string_view write_update(const sim::Simulation& sim, const sim::Actor* own,
                                const Viewpoint& viewpoint, const Feedback& feedback,
                                Broadcast& broadcast);
  void write_slice(wire::ProtoWriter out, const sim::Pack& pack, const sim::Actor& own,
                   Vision vision, Broadcast::Scratch& scratch);
  void write_own_state(wire::ProtoWriter out, const sim::Simulation& sim, const sim::Actor& own,
                       Vision vision, Broadcast::Scratch& scratch);
  void write_feedback(wire::ProtoWriter out, const Feedback& feedback);

  bool predicting_;
  sim::Tick written_;
  Interest interest_;
  EventQueue events_;
  Scoreboard::Revision scoreboard_revision_ = 0;
  std::optional<std::uint32_t> round_trip_ms_;
  // What a predicting client has,
  wire::SliceImage slice_;
  // and what a thin one has.
  wire::OwnStateSources own_sources_;
  wire::OwnState own_state_;
};

}  // namespace gasworks::match
