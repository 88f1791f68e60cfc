#include "server/match/replication/update_stream.h"

#include "gasworks/v1/game.pb.h"
#include "sim/core/assert.h"
#include "sim/rules/actors/headroom.h"
#include "sim/rules/slice.h"
#include "wire/entity_id.h"
#include "wire/slice.h"

namespace gasworks::match {

namespace {

constexpr std::size_t kUsualSliceBytes = 8192;

}  // namespace

void Broadcast::reserve(std::size_t entities) {
  cues.reserve(entities);
  replicas.reserve(entities);
  fog.reserve(entities);
  scratch.seen.reserve(entities);
  scratch.response.reserve(kUsualSliceBytes + wire::kUsualEntityBytes * entities);
  scratch.image.reserve(kUsualSliceBytes);
  scratch.delta.reserve(kUsualSliceBytes);
  sim::reserve_lists(scratch.slice);
}

UpdateStream::UpdateStream(bool predicting, sim::Tick joined)
    : predicting_(predicting), written_(joined) {
  if (predicting) slice_.reserve(kUsualSliceBytes);
}

std::string_view UpdateStream::write(const sim::Simulation& sim, const sim::Actor& own,
                                     const Feedback& feedback, Broadcast& broadcast) {
  const Viewpoint viewpoint{.position = sim::Vec2(own.body.position),
                            .radius_cm = broadcast.interest_radius_cm,
                            .predicted = predicting_ ? own.id : sim::ActorId{},
                            .vision = broadcast.fog.vision_of(own.id)};
  return write_update(sim, &own, viewpoint, feedback, broadcast);
}

std::string_view UpdateStream::write_update(const sim::Simulation& sim, const sim::Actor* own,
                                            const Viewpoint& viewpoint, const Feedback& feedback,
                                            Broadcast& broadcast) {
  const sim::Tick now = sim.state.tick;
  GASWORKS_ASSERT(now >= written_);
  broadcast.scratch.response.clear();
  wire::ProtoWriter out(broadcast.scratch.response);
  out.nested(v1::PlayResponse::kUpdateFieldNumber, [&] {
    out.varint(v1::Update::kTickFieldNumber, now);
    interest_.write(out, broadcast.replicas, viewpoint, written_ + 1 == now,
                    broadcast.scratch.seen);
    if (own != nullptr && predicting_) {
      write_slice(out, sim.pack(), *own, viewpoint.vision, broadcast.scratch);
    } else if (own != nullptr) {
      write_own_state(out, sim, *own, viewpoint.vision, broadcast.scratch);
    }
    write_feedback(out, feedback);
    events_.drain(out, now);
    broadcast.cues.write(out, written_, broadcast.replicas,
                         {interest_, broadcast.scratch.seen, viewpoint.predicted, viewpoint.vision,
                          &sim, own, viewpoint.radius_cm});
    broadcast.scoreboard.write(out, scoreboard_revision_);
  });
  written_ = now;
  scoreboard_revision_ = broadcast.scoreboard.revision();
  return broadcast.scratch.response;
}

void UpdateStream::write_slice(wire::ProtoWriter out, const sim::Pack& pack, const sim::Actor& own,
                               Vision vision, Broadcast::Scratch& scratch) {
  scratch.slice = own;
  sim::redact_for_owner(pack, scratch.slice);
  sim::withhold_unseen(scratch.slice, [&vision](sim::ActorId actor) {
    return vision.withholds(wire::entity_of(actor));
  });
  wire::encode_slice(scratch.slice, scratch.image);
  wire::make_delta(slice_, scratch.image, scratch.delta);
  out.bytes(v1::Update::kSliceDeltaFieldNumber, scratch.delta);
  slice_ = scratch.image;
}

void UpdateStream::write_own_state(wire::ProtoWriter out, const sim::Simulation& sim,
                                   const sim::Actor& own, Vision vision,
                                   Broadcast::Scratch& scratch) {
  wire::gather_own_sources(own, scratch.own_sources);
  for (const sim::ActiveEffect& active : own.asc.effects) {
    const sim::ActorId source = active.spec.context.source;
    if (source != own.id)
      scratch.own_sources.push_back(vision.withholds(wire::entity_of(source)) ? 1 : 0);
  }
  if (scratch.own_sources == own_sources_) return;
  own_sources_ = scratch.own_sources;
  wire::project_own(sim, own, wire::Scope::kSent, scratch.own_state);
  for (wire::ActiveEffectFields& effect : scratch.own_state.effects) {
    if (vision.withholds(effect.source)) effect.source = 0;
  }
  wire::write_own_change(out, own_state_, scratch.own_state);
  own_state_ = scratch.own_state;
}

void UpdateStream::write_feedback(wire::ProtoWriter out, const Feedback& feedback) {
  if (feedback.input_lead)
    out.present_sint(v1::Update::kInputLeadTicksFieldNumber, *feedback.input_lead);
  if (feedback.round_trip_ms && feedback.round_trip_ms != round_trip_ms_) {
    out.present_varint(v1::Update::kRoundTripMsFieldNumber, *feedback.round_trip_ms);
    round_trip_ms_ = feedback.round_trip_ms;
  }
}

}  // namespace gasworks::match
