#include "server/match/replication/replicas.h"

#include <algorithm>

#include "sim/actors/actor.h"
#include "wire/entity_id.h"

namespace gasworks::match {
namespace {

std::uint64_t replica_key(sim::ActorId holder, sim::Handle handle) {
  return std::uint64_t{wire::entity_of(holder)} << 32U | static_cast<std::uint32_t>(handle);
}

}  // namespace

PublicState& Replicas::stage(sim::ActorId holder, sim::Handle handle) {
  const std::uint64_t key = replica_key(holder, handle);
  auto entry = std::ranges::lower_bound(index_, key, {}, &IndexEntry::key);
  if (entry == index_.end() || entry->key != key) {
    entry = index_.insert(entry, {key, allocate(holder, handle)});
  }
  Replica& replica = replicas_[entry->slot];
  replica.is_staged = true;
  return replica.staged;
}

Replicas::Slot Replicas::allocate(sim::ActorId holder, sim::Handle handle) {
  if (free_slots_.empty()) {
    free_slots_.push_back(static_cast<Slot>(replicas_.size()));
    replicas_.emplace_back();
  }
  const Slot slot = free_slots_.back();
  free_slots_.pop_back();

  const PublicState blank;
  replicas_[slot].staged = blank;  // A copy keeps the lists' memory.
  replicas_[slot].id =
      handle == sim::Handle::kNone ? wire::entity_of(holder) : last_object_id_ += 2;
  replicas_[slot].slice = sim::is_one_sided(handle) ? sim::ActorId{} : holder;
  replicas_[slot].is_new = true;
  return slot;
}

void Replicas::publish(sim::Time now) {
  now_ = now;
  grid_entries_.clear();
  for (const IndexEntry& entry : index_) {
    Replica& replica = replicas_[entry.slot];
    replica.change.clear();
    replica.whole.clear();
    if (!replica.is_staged) {
      replica.id = 0;
      free_slots_.push_back(entry.slot);
      continue;
    }
    if (!replica.is_new) {
      write_entity_change(wire::ProtoWriter(replica.change), replica.id, replica.published,
                          replica.staged, now);
    }
    if (replica.is_new || !replica.change.empty()) replica.published = replica.staged;
    replica.is_staged = replica.is_new = false;
    grid_entries_.push_back({ground_position(entry.slot), entry.slot});
  }
  std::erase_if(index_, [&](IndexEntry entry) { return id(entry.slot) == 0; });
  grid_.rebuild(grid_entries_);
}

std::optional<Replicas::Slot> Replicas::find(sim::ActorId actor) const {
  const std::uint64_t key = replica_key(actor, sim::Handle::kNone);
  const auto entry = std::ranges::lower_bound(index_, key, {}, &IndexEntry::key);
  if (entry == index_.end() || entry->key != key) return std::nullopt;
  return entry->slot;
}

std::string_view Replicas::whole(Slot slot) {
  Replica& replica = replicas_[slot];
  if (replica.whole.empty()) {
    write_whole_entity(wire::ProtoWriter(replica.whole), replica.id, replica.published, now_);
  }
  return replica.whole;
}

}  // namespace gasworks::match
