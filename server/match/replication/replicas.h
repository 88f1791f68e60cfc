// Every entity's public state, with its change encoded once a tick for all who see it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"
#include "sim/geometry/actor_grid.h"
#include "wire/view/public_state.h"

namespace gasworks::match {

// Entities live in slots, which are reused.
class Replicas {
 public:
  using Slot = std::uint32_t;

  // The ids of projectiles and areas are drawn by `secret`, as a count would tell of unseen ones.
  explicit Replicas(std::uint64_t secret = 0) : secret_(secret) {}

  void reserve(std::size_t entities);

  // Each tick, publish every entity that exists between these two calls. The rest are forgotten.
  void begin_tick(sim::Time now);
  void end_tick();
  // An actor is named by itself and no handle, and a projectile or an area by the actor whose slice
  // holds it, if any, and its handle there. It is quickest in order of actor, then of handle.
  Slot publish(sim::ActorId holder, sim::Handle handle, const wire::Pose& pose,
               const wire::PublicState& state);

  std::size_t entity_count() const { return index_.size(); }
  std::size_t slot_count() const { return summaries_.size(); }
  std::optional<Slot> find(sim::ActorId actor) const;
  // The match's own entity, which is in everybody's interest.
  std::optional<Slot> everywhere;

  // 0 for a free slot.
  std::uint32_t id(Slot slot) const { return summaries_[slot].id; }
  // Entities are published in order of this, which does not depend on what others there are.
  std::uint64_t key(Slot slot) const { return replicas_[slot].key; }
  // The entity that made or summoned it, or 0.
  std::uint32_t owner(Slot slot) const { return replicas_[slot].state.appearance.owner; }
  // The actor whose slice shows it to a predicting client, if any does.
  sim::ActorId slice(Slot slot) const { return summaries_[slot].slice; }
  sim::Vec2 ground_position(Slot slot) const { return summaries_[slot].ground_position; }
  // It is built when first asked for in a tick.
  const sim::ActorGrid& grid();

  // An element of Update.entities, or nothing, for those who were sent the tick before. The changes
  // lie end to end in the order of publishing.
  std::string_view change(Slot slot) const { return summaries_[slot].change.in(changes_); }
  // The same as numbers of Update.moves, if only the pose changed; otherwise nothing.
  std::string_view move(Slot slot) const { return summaries_[slot].move.in(moves_); }
  // An element of Update.entities for everybody else. It is encoded when first asked for, and lasts
  // until the next call.
  std::string_view whole(Slot slot);
  // The same, for one who may not know its owner.
  void write_ownerless(wire::ProtoWriter out, Slot slot) const;

 private:
  // All that is read for each viewer, kept small and apart.
  struct Summary {
    std::uint32_t id = 0;
    sim::ActorId slice;
    sim::Vec2 ground_position{};
    wire::Extent change;
    wire::Extent move;
  };
  struct Replica {
    std::uint64_t key = 0;
    wire::Extent whole;
    wire::Pose pose;
    wire::PublicState state;
  };
  struct IndexEntry {
    std::uint64_t key = 0;
    Slot slot = 0;
    bool is_published = false;
  };

  std::uint32_t draw_object_id(std::uint64_t key) const;
  Slot allocate(sim::ActorId holder, sim::Handle handle);
  void encode_change(Slot slot, const wire::Pose& pose, const wire::PublicState& state);

  std::vector<Summary> summaries_;
  std::vector<Replica> replicas_;
  std::vector<IndexEntry> index_;  // Sorted by key.
  std::size_t next_in_index_ = 0;
  std::vector<Slot> free_slots_;
  std::string changes_;
  std::string moves_;
  std::string wholes_;
  std::vector<sim::ActorGrid::Entry> grid_entries_;
  sim::ActorGrid grid_;
  bool has_grid_ = false;
  sim::Time now_{};
  std::uint64_t secret_;
};

}  // namespace gasworks::match
