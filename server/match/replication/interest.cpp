#include "server/match/replication/interest.h"

#include "gasworks/v1/game.pb.h"

namespace gasworks::match {
namespace {

// An entity leaves further out than it enters, so that one at the edge does not flicker.
constexpr float kLeavingRadiusShare = 1.1F;

}  // namespace

void Interest::write(wire::ProtoWriter out, Replicas& replicas, const Viewpoint& viewpoint,
                     bool is_current) {
  id_in_slot_.resize(replicas.slot_count());
  write_removals(out, replicas, viewpoint);
  for (const Replicas::Slot slot : known_) {
    out.encoded(is_current ? replicas.change(slot) : replicas.whole(slot));
  }
  // In a small level, a client usually knows everything that there is to know.
  const std::size_t in_slice = viewpoint.predicted ? 1 : 0;
  if (known_.size() + in_slice < replicas.entity_count()) write_arrivals(out, replicas, viewpoint);
}

void Interest::write_removals(wire::ProtoWriter out, const Replicas& replicas,
                              const Viewpoint& viewpoint) {
  const float reach = viewpoint.radius_cm * kLeavingRadiusShare;
  const auto stays = [&](Replicas::Slot slot) {
    const sim::Vec2 offset = replicas.ground_position(slot) - viewpoint.position;
    return knows(replicas, slot) && (reach == 0 || glm::dot(offset, offset) <= reach * reach);
  };
  out.nested_if_any(v1::Update::kRemovedEntitiesFieldNumber, [&] {
    std::erase_if(known_, [&](Replicas::Slot slot) {
      if (stays(slot)) return false;
      out.element(id_in_slot_[slot]);
      id_in_slot_[slot] = 0;
      return true;
    });
  });
}

void Interest::write_arrivals(wire::ProtoWriter out, Replicas& replicas,
                              const Viewpoint& viewpoint) {
  const auto meet = [&](Replicas::Slot slot) {
    const std::uint32_t id = replicas.id(slot);
    if (id == id_in_slot_[slot]) return;
    if (viewpoint.predicted && replicas.slice(slot) == viewpoint.predicted) return;
    id_in_slot_[slot] = id;
    known_.push_back(slot);
    out.encoded(replicas.whole(slot));
  };
  if (viewpoint.radius_cm == 0) {
    for (Replicas::Slot slot = 0; slot < replicas.slot_count(); ++slot) meet(slot);
  } else {
    replicas.grid().for_each_near(viewpoint.position, viewpoint.position, viewpoint.radius_cm,
                                  meet);
  }
}

}  // namespace gasworks::match
