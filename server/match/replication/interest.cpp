#include "server/match/replication/interest.h"

#include <algorithm>
#include <utility>

#include "gasworks/v1/game.pb.h"
#include "sim/core/assert.h"

namespace gasworks::match {
namespace {

// Bytes that lie end to end are copied as one run, which in a crowd is most of them.
template <class BytesOf>
void write_each(wire::ProtoWriter out, std::span<const Interest::Known> entities,
                BytesOf bytes_of) {
  std::string_view run;
  for (const Interest::Known& entity : entities) {
    const std::string_view bytes = bytes_of(entity.slot);
    if (bytes.data() == run.data() + run.size()) {
      run = {run.data(), run.size() + bytes.size()};
    } else if (!bytes.empty()) {
      out.encoded(std::exchange(run, bytes));
    }
  }
  out.encoded(run);
}

void write_whole(wire::ProtoWriter out, Replicas& replicas, Replicas::Slot slot,
                 const Viewpoint& viewpoint) {
  if (viewpoint.vision.withholds(replicas.owner(slot))) return replicas.write_ownerless(out, slot);
  out.encoded(replicas.whole(slot));
}

}  // namespace

void Interest::write(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint,
                     bool is_current, SlotSet& seen) {
  GASWORKS_ASSERT(std::ranges::is_sorted(known_, {}, &Known::key));
  seen.reset(replicas.slot_count());
  write_removals(out, replicas, viewpoint, seen);
  if (is_current) {
    write_changes(out, replicas, static_cast<bool>(viewpoint.predicted));
  } else {
    for (const Known& known : known_) write_whole(out, replicas, known.slot, viewpoint);
  }
  // In a small level, a client usually knows everything that there is to know.
  const std::size_t in_slice = viewpoint.predicted ? 1 : 0;
  if (known_.size() + in_slice < replicas.entity_count()) {
    write_arrivals(out, replicas, viewpoint, seen);
  }
}

void Interest::write_removals(wire::ProtoWriter out, const Replicas& replicas,
                              const Viewpoint& viewpoint, SlotSet& seen) {
  const float reach = viewpoint.radius_cm * kLeavingRadiusShare;
  std::size_t staying = 0;
  for (const Known& known : known_) {
    const sim::Vec2 offset = replicas.ground_position(known.slot) - viewpoint.position;
    const bool in_reach = reach == 0 || glm::dot(offset, offset) <= reach * reach ||
                          known.slot == replicas.everywhere;
    if (!in_reach || replicas.id(known.slot) != known.id || !viewpoint.vision.shows(known.slot))
      continue;
    seen.insert(known.slot);
    ++staying;
  }
  if (staying == known_.size()) return;
  out.nested(v1::Update::kRemovedEntitiesFieldNumber, [&] {
    std::erase_if(known_, [&](const Known& known) {
      if (!seen.contains(known.slot)) out.element(known.id);
      return !seen.contains(known.slot);
    });
  });
}

void Interest::write_changes(wire::ProtoWriter out, const Replicas& replicas, bool as_moves) const {
  if (!as_moves) {
    write_each(out, known_, [&](Replicas::Slot slot) { return replicas.change(slot); });
    return;
  }
  for (const Known& known : known_) {
    const std::string_view change = replicas.change(known.slot);
    if (!change.empty() && replicas.move(known.slot).empty()) out.encoded(change);
  }
  out.nested_if_any(v1::Update::kMovesFieldNumber, [&] {
    write_each(out, known_, [&](Replicas::Slot slot) { return replicas.move(slot); });
  });
}

void Interest::write_arrivals(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint,
                              SlotSet& seen) {
  sim::List<Known, sim::kCrowd> arrivals;
  const auto meet = [&](Replicas::Slot slot) {
    if (seen.contains(slot) || replicas.id(slot) == 0) return;
    if (viewpoint.predicted && replicas.slice(slot) == viewpoint.predicted) return;
    if (!viewpoint.vision.shows(slot)) return;
    seen.insert(slot);
    arrivals.push_back({slot, replicas.id(slot), replicas.key(slot)});
  };
  if (viewpoint.radius_cm == 0) {
    for (Replicas::Slot slot = 0; slot < replicas.slot_count(); ++slot) meet(slot);
  } else {
    replicas.grid().for_each_within(viewpoint.position, viewpoint.radius_cm, meet);
    if (replicas.everywhere) meet(*replicas.everywhere);
  }
  // The order of slots, and of the grid, would tell of those who are not shown.
  std::ranges::sort(arrivals, {}, &Known::key);
  for (const Known& arrival : arrivals) {
    known_.insert(std::ranges::lower_bound(known_, arrival.key, {}, &Known::key), arrival);
    write_whole(out, replicas, arrival.slot, viewpoint);
  }
}

}  // namespace gasworks::match
