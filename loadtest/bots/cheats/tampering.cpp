#include "loadtest/bots/cheats/tampering.h"

#include <algorithm>

namespace gasworks::loadtest {

void Tampering::open() {
  forgery_.reset();
  ticks_gained_ = 0;
  if (errand_ == Errand::kLeaving) errand_ = Errand::kReturning;
  inner_->open();
}

void Tampering::send(std::string_view message) {
  if (errand_ == Errand::kLeaving) return;
  request_.ParseFromString(message);
  request_.set_ack_tick(request_.ack_tick() -
                        std::min(request_.ack_tick(), acknowledgement_delay_));
  if (request_.has_join() && server_aims_) request_.mutable_join()->set_server_aims(true);
  // One with no aim is only the client finding its clock.
  if (request_.input().has_aim()) {
    insert_forgery(*request_.mutable_input());
    if (doubling_) return send_twice(*request_.mutable_input());
  }
  inner_->send(request_.SerializeAsString());
}

client::Transport::Received Tampering::receive(std::string& bytes) {
  const Received kind = inner_->receive(bytes);
  msg::PlayResponse response;
  if (errand_ == Errand::kNone || kind != Received::kMessage || !response.ParseFromString(bytes)) {
    return kind;
  }
  const msg::CloseReason reason = response.close().reason();
  if (errand_ == Errand::kLeaving && reason == msg::CLOSE_REASON_LEFT) {
    ++rejoins_;
    bytes = "the bot left";
    return Received::kEnded;
  }
  if (response.has_welcome()) errand_ = Errand::kNone;
  // Its seat was taken, or the match went with its last player. Neither is the server's fault.
  if (reason == msg::CLOSE_REASON_MATCH_FULL || reason == msg::CLOSE_REASON_MATCH_NOT_FOUND) {
    response.mutable_close()->set_reason(msg::CLOSE_REASON_LEFT);
    response.mutable_close()->set_retryable(false);
    bytes = response.SerializeAsString();
  }
  return kind;
}

void Tampering::forge(Forgery forgery) {
  forgery_ = std::move(forgery);
  forged_frame_.reset();
}

void Tampering::leave_and_rejoin() {
  if (errand_ != Errand::kNone) return;
  msg::PlayRequest request;
  request.mutable_leave();
  inner_->send(request.SerializeAsString());
  errand_ = Errand::kLeaving;
}

void Tampering::insert_forgery(msg::InputFrame& frame) {
  if (!forgery_ || !frame.commands().empty()) return;
  *frame.add_commands() = forgery_->command;
  if (forgery_->view_time) frame.set_view_time_us(forgery_->view_time->count());
  if (forgery_->aim) {
    frame.mutable_aim()->set_yaw(forgery_->aim->yaw);
    frame.mutable_aim()->set_pitch(forgery_->aim->pitch);
  }
  forgery_.reset();
  forged_frame_ = frame.tick();
}

void Tampering::send_twice(msg::InputFrame& frame) {
  frame.set_tick(frame.tick() + ticks_gained_);
  inner_->send(request_.SerializeAsString());

  ++ticks_gained_;
  ++extra_frames_;
  frame.set_tick(frame.tick() + 1);
  frame.clear_commands();
  inner_->send(request_.SerializeAsString());
}

}  // namespace gasworks::loadtest
