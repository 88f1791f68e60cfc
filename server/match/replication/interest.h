// Which entities one client has been told of. Its time and memory go with what the client sees,
// not with the size of the match.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/match/fog/fog.h"
#include "server/match/replication/replicas.h"
#include "server/match/replication/slot_set.h"
#include "sim/core/vector.h"
#include "wire/proto_writer.h"

namespace gasworks::match {

struct Viewpoint {
  sim::Vec2 position{};
  // Along the ground. 0 sees everything.
  float radius_cm = 0;
  // An actor whose slice the client gets, so that neither it nor its projectiles need be sent.
  sim::ActorId predicted;
  Vision vision;
};

class Interest {
 public:
  struct Known {
    Replicas::Slot slot = 0;
    std::uint32_t id = 0;
    std::uint64_t key = 0;
  };

  Interest() { known_.reserve(sim::kCrowd); }

  // Writes Update.entities, moves and removed_entities. A client that `is_current` was sent the
  // tick before, and gets the shared changes. Any other gets each entity whole, which is how the
  // ticks that it missed are merged. `seen` becomes the slots of all that the client then knows.
  void write(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint, bool is_current,
             SlotSet& seen);

  // As of the last write, in the order of publishing.
  std::span<const Known> known() const { return known_; }

 private:
  void write_removals(wire::ProtoWriter out, const Replicas& replicas, const Viewpoint& viewpoint,
                      SlotSet& seen);
  void write_changes(wire::ProtoWriter out, const Replicas& replicas, bool as_moves) const;
  void write_arrivals(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint,
                      SlotSet& seen);

  std::vector<Known> known_;
};

}  // namespace gasworks::match
