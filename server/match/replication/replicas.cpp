#include "server/match/replication/replicas.h"

#include <algorithm>
#include <utility>

#include "sim/core/assert.h"
#include "sim/core/random.h"
#include "sim/state/actor.h"
#include "wire/entity_id.h"

namespace gasworks::match {
namespace {

std::uint64_t replica_key(sim::ActorId holder, sim::Handle handle) {
  return std::uint64_t{holder.slot} << 48U | std::uint64_t{holder.generation} << 32U |
         static_cast<std::uint32_t>(handle);
}

}  // namespace

void Replicas::reserve(std::size_t entities) {
  summaries_.reserve(entities);
  index_.reserve(entities);
  free_slots_.reserve(entities);
  grid_entries_.reserve(entities);
  grid_.reserve(entities);
  changes_.reserve(wire::kUsualEntityBytes * entities);
  moves_.reserve(wire::kUsualEntityBytes * entities);
  wholes_.reserve(wire::kUsualEntityBytes * entities);
  replicas_.reserve(entities);
}

void Replicas::begin_tick(sim::Time now) {
  now_ = now;
  next_in_index_ = 0;
  changes_.clear();
  moves_.clear();
  wholes_.clear();
  has_grid_ = false;
}

Replicas::Slot Replicas::publish(sim::ActorId holder, sim::Handle handle, const wire::Pose& pose,
                                 const wire::PublicState& state) {
  const std::uint64_t key = replica_key(holder, handle);
  auto entry = index_.begin() + static_cast<std::ptrdiff_t>(next_in_index_);
  if (entry == index_.end() || entry->key != key) {
    entry = std::ranges::lower_bound(index_, key, {}, &IndexEntry::key);
  }
  const bool is_new = entry == index_.end() || entry->key != key;
  if (is_new) entry = index_.insert(entry, {key, allocate(holder, handle)});
  GASWORKS_ASSERT(!entry->is_published);
  entry->is_published = true;
  next_in_index_ = entry - index_.begin() + 1;

  Replica& replica = replicas_[entry->slot];
  if (is_new) {
    replica.state = state;
  } else {
    encode_change(entry->slot, pose, state);
  }
  replica.pose = pose;
  replica.whole = {};
  summaries_[entry->slot].ground_position = sim::Vec2(pose.position());
  return entry->slot;
}

void Replicas::encode_change(Slot slot, const wire::Pose& pose, const wire::PublicState& state) {
  Summary& summary = summaries_[slot];
  Replica& replica = replicas_[slot];
  const wire::Pose step = wire::difference(replica.pose, pose);
  const bool has_changed = replica.state != state;
  const bool only_moved = !has_changed && pose != replica.pose;
  summary.move = wire::append_extent(moves_, [&](wire::ProtoWriter out) {
    if (only_moved) wire::write_move(out, summary.id, step);
  });
  summary.change = wire::append_extent(changes_, [&](wire::ProtoWriter out) {
    if (only_moved) {
      wire::write_entity_step(out, summary.id, step);
    } else if (replica.state.appearance != state.appearance) {
      wire::write_whole_entity(out, summary.id, pose, state, now_);
    } else if (has_changed) {
      wire::write_entity_change(out, summary.id, step, replica.state, state, now_);
    }
  });
  if (has_changed) replica.state = state;
}

// Even, and of two bytes on the wire unless the match is very full.
std::uint32_t Replicas::draw_object_id(std::uint64_t key) const {
  constexpr std::uint64_t kShortIds = (1U << 13U) - 1;
  std::uint64_t drawn = sim::derive_seed(secret_, key);
  for (std::uint64_t ids = kShortIds;;
       ids += kShortIds / 2, drawn = sim::derive_seed(secret_, drawn)) {
    const auto id = static_cast<std::uint32_t>(2 * (drawn % ids + 1));
    if (sim::find_by(summaries_, &Summary::id, id) == nullptr) return id;
  }
}

Replicas::Slot Replicas::allocate(sim::ActorId holder, sim::Handle handle) {
  if (free_slots_.empty()) {
    free_slots_.push_back(static_cast<Slot>(replicas_.size()));
    summaries_.emplace_back();
    replicas_.emplace_back();
  }
  const Slot slot = free_slots_.back();
  free_slots_.pop_back();
  replicas_[slot].key = replica_key(holder, handle);
  summaries_[slot] = {
      .id = handle == sim::Handle::kNone ? wire::entity_of(holder) : draw_object_id(key(slot)),
      .slice = sim::is_one_sided(handle) ? sim::ActorId{} : holder};
  return slot;
}

void Replicas::end_tick() {
  for (IndexEntry& entry : index_) {
    if (std::exchange(entry.is_published, false)) continue;
    summaries_[entry.slot].id = 0;
    free_slots_.push_back(entry.slot);
  }
  std::erase_if(index_, [&](IndexEntry entry) { return id(entry.slot) == 0; });
  GASWORKS_ASSERT(index_.size() + free_slots_.size() == replicas_.size());
}

std::optional<Replicas::Slot> Replicas::find(sim::ActorId actor) const {
  const std::uint64_t key = replica_key(actor, sim::Handle::kNone);
  const auto entry = std::ranges::lower_bound(index_, key, {}, &IndexEntry::key);
  if (entry == index_.end() || entry->key != key) return std::nullopt;
  return entry->slot;
}

const sim::ActorGrid& Replicas::grid() {
  if (std::exchange(has_grid_, true)) return grid_;
  grid_entries_.clear();
  for (const IndexEntry& entry : index_) {
    grid_entries_.push_back({ground_position(entry.slot), entry.slot});
  }
  grid_.rebuild(grid_entries_);
  return grid_;
}

void Replicas::write_ownerless(wire::ProtoWriter out, Slot slot) const {
  wire::PublicState state = replicas_[slot].state;
  state.appearance.owner = 0;
  wire::write_whole_entity(out, id(slot), replicas_[slot].pose, state, now_);
}

std::string_view Replicas::whole(Slot slot) {
  GASWORKS_ASSERT(id(slot) != 0);
  Replica& replica = replicas_[slot];
  if (replica.whole.size == 0) {
    replica.whole = wire::append_extent(wholes_, [&](wire::ProtoWriter out) {
      wire::write_whole_entity(out, id(slot), replica.pose, replica.state, now_);
    });
  }
  return replica.whole.in(wholes_);
}

}  // namespace gasworks::match
