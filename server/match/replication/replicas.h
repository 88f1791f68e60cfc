// Every entity's public state, with its change encoded once a tick for all who see it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/match/replication/public_state.h"
#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/targeting/actor_grid.h"

namespace gasworks::match {

// Entities live in slots, which are reused along with their buffers.
class Replicas {
 public:
  using Slot = std::uint32_t;

  // Each tick, fill in the state of every entity that exists, then publish. What comes back holds
  // the previous tick's state, or a blank one for a new entity. An actor is named by itself, and a
  // projectile or an area by the actor whose slice holds it, if any, and its handle there.
  PublicState& stage(sim::ActorId holder, sim::Handle handle = sim::Handle::kNone);
  // Encodes the changes, and forgets the entities that were not staged.
  void publish(sim::Time now);

  std::size_t entity_count() const { return index_.size(); }
  std::size_t slot_count() const { return replicas_.size(); }
  std::optional<Slot> find(sim::ActorId actor) const;
  // 0 for a free slot.
  std::uint32_t id(Slot slot) const { return replicas_[slot].id; }
  // The actor whose slice shows it to a predicting client, if any does.
  sim::ActorId slice(Slot slot) const { return replicas_[slot].slice; }
  const PublicState& state(Slot slot) const { return replicas_[slot].published; }
  sim::Vec2 ground_position(Slot slot) const { return sim::Vec2(state(slot).pose.position()); }
  const sim::ActorGrid& grid() const { return grid_; }

  // An element of Update.entities, or nothing, for those who were sent the tick before.
  std::string_view change(Slot slot) const { return replicas_[slot].change; }
  // The same for everybody else. It is encoded when first asked for.
  std::string_view whole(Slot slot);

 private:
  struct Replica {
    std::uint32_t id = 0;
    sim::ActorId slice;
    bool is_staged = false;
    bool is_new = false;
    PublicState staged;
    PublicState published;
    std::string change;
    std::string whole;
  };
  struct IndexEntry {
    std::uint64_t key = 0;
    Slot slot = 0;
  };

  Slot allocate(sim::ActorId holder, sim::Handle handle);

  std::vector<Replica> replicas_;
  std::vector<IndexEntry> index_;  // Sorted by key.
  std::vector<Slot> free_slots_;
  std::vector<sim::ActorGrid::Entry> grid_entries_;
  sim::ActorGrid grid_;
  sim::Time now_{};
  std::uint32_t last_object_id_ = 0;
};

}  // namespace gasworks::match
