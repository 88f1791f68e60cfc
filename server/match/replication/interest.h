// Which entities one client has been told of.
#pragma once

#include <cstdint>
#include <vector>

#include "server/match/replication/replicas.h"
#include "sim/core/vector.h"
#include "wire/proto_writer.h"

namespace gasworks::match {

struct Viewpoint {
  sim::Vec2 position{};
  // Along the ground. 0 sees everything.
  float radius_cm = 0;
  // An actor whose slice the client gets, so that neither it nor its projectiles need be sent.
  sim::ActorId predicted;
};

class Interest {
 public:
  // Writes Update.entities and Update.removed_entities. A client that `is_current` was sent the
  // tick before, and gets the shared changes. Any other gets each entity whole, which is how the
  // ticks that it missed are merged.
  void write(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint,
             bool is_current);

  // Whether the client knows the entity in `slot`, as of the last write.
  bool knows(const Replicas& replicas, Replicas::Slot slot) const {
    return slot < id_in_slot_.size() && id_in_slot_[slot] == replicas.id(slot);
  }

 private:
  void write_removals(wire::ProtoWriter out, const Replicas& replicas, const Viewpoint& viewpoint);
  void write_arrivals(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint);

  std::vector<Replicas::Slot> known_;
  std::vector<std::uint32_t> id_in_slot_;  // 0 where the client knows nothing.
};

}  // namespace gasworks::match
