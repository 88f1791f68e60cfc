#include "loadtest/cheats/tampering.h"

namespace gasworks::loadtest {

void Tampering::open() {
  forgery_.reset();
  ticks_gained_ = 0;
  inner_->open();
}

void Tampering::send(std::string_view message) {
  const bool has_work = forgery_ || doubling_;
  if (!has_work || !request_.ParseFromArray(message.data(), static_cast<int>(message.size())) ||
      !request_.input().has_aim()) {
    return inner_->send(message);
  }

  v1::InputFrame& frame = *request_.mutable_input();
  insert_forgery(frame);
  if (doubling_) frame.set_tick(frame.tick() + ticks_gained_);
  inner_->send(request_.SerializeAsString());
  if (!doubling_) return;

  ++ticks_gained_;
  ++extra_frames_;
  frame.set_tick(frame.tick() + 1);
  frame.clear_commands();
  inner_->send(request_.SerializeAsString());
}

void Tampering::insert_forgery(v1::InputFrame& frame) {
  if (!forgery_) return;
  *frame.add_commands()->mutable_activate() = forgery_->activate;
  if (forgery_->view_time) frame.set_view_time_us(forgery_->view_time->count());
  if (forgery_->aim) {
    frame.mutable_aim()->set_yaw(forgery_->aim->yaw);
    frame.mutable_aim()->set_pitch(forgery_->aim->pitch);
  }
  forgery_.reset();
}

}  // namespace gasworks::loadtest
