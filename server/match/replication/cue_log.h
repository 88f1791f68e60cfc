// The one-off cues of the last few ticks, kept once for all players.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "server/match/replication/interest.h"
#include "sim/events.h"
#include "wire/proto_writer.h"

namespace gasworks::match {

class CueLog {
 public:
  explicit CueLog(sim::Tick max_age) : max_age_(max_age) {}

  // `has_location` is false for a cue that is simply at its actor.
  void add(sim::Tick tick, const sim::CueFired& cue, bool has_location);
  // Forgets the stale cues, and encodes this tick's. The replicas must have been published.
  void publish(sim::Tick now, const Replicas& replicas);

  // Writes the cues after tick `since` that play on the `predicted` actor or on one in `interest`.
  void write(wire::ProtoWriter out, sim::Tick since, const Replicas& replicas,
             const Interest& interest, sim::ActorId predicted) const;

 private:
  struct Entry {
    sim::Tick tick = 0;
    sim::CueFired cue;
    bool has_location = false;
    // Of this tick's cues only: the actor's replica, and the cue's place in `encoded_`.
    std::optional<Replicas::Slot> slot;
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  void encode(wire::ProtoWriter out, const Entry& entry, bool with_key) const;

  sim::Tick max_age_;
  sim::Tick now_ = 0;
  std::vector<Entry> entries_;  // Oldest first.
  std::string encoded_;
};

}  // namespace gasworks::match
