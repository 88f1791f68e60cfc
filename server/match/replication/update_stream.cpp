#include "server/match/replication/update_stream.h"

#include <utility>

#include "gasworks/v1/game.pb.h"
#include "server/match/replication/capture.h"
#include "sim/prediction/slice.h"
#include "wire/slice.h"

namespace gasworks::match {

std::string_view UpdateStream::write(const sim::Simulation& sim, const sim::Actor& own,
                                     const Feedback& feedback, Broadcast& broadcast) {
  const sim::Tick now = sim.state.tick;
  const Viewpoint viewpoint{.position = sim::Vec2(own.body.position),
                            .radius_cm = broadcast.interest_radius_cm,
                            .predicted = predicting_ ? own.id : sim::ActorId{}};

  broadcast.scratch.response.clear();
  wire::ProtoWriter out(broadcast.scratch.response);
  out.nested(v1::PlayResponse::kUpdateFieldNumber, [&] {
    out.varint(v1::Update::kTickFieldNumber, now);
    interest_.write(out, broadcast.replicas, viewpoint, written_ + 1 == now);
    if (predicting_) {
      write_slice(out, sim.pack(), own, broadcast.scratch);
    } else {
      write_own_state(out, sim, own);
    }
    write_feedback(out, feedback);
    events_.drain(out, now);
    broadcast.cues.write(out, written_, broadcast.replicas, interest_, viewpoint.predicted);
    broadcast.scoreboard.write(out, scoreboard_revision_);
  });
  written_ = now;
  scoreboard_revision_ = broadcast.scoreboard.revision();
  return broadcast.scratch.response;
}

void UpdateStream::write_slice(wire::ProtoWriter out, const sim::Pack& pack, const sim::Actor& own,
                               Broadcast::Scratch& scratch) {
  scratch.slice = own;
  sim::redact_for_owner(pack, scratch.slice);
  wire::encode_slice(scratch.slice, next_slice_);
  wire::make_delta(slice_, next_slice_, scratch.delta);
  out.bytes(v1::Update::kSliceDeltaFieldNumber, scratch.delta);
  std::swap(slice_, next_slice_);
}

void UpdateStream::write_own_state(wire::ProtoWriter out, const sim::Simulation& sim,
                                   const sim::Actor& own) {
  capture_own_state(sim, own, next_own_state_);
  write_own_change(out, own_state_, next_own_state_);
  std::swap(own_state_, next_own_state_);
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
