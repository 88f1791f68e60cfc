// One Game.Play stream, in bytes.
#include "server/net/grpc/grpc_session.h"

#include <utility>

namespace gasworks::net {

GrpcSession::GrpcSession(Gate& gate, GrpcTraffic& traffic, std::unique_ptr<GrpcCall> call)
    : Session(gate),
      traffic_(traffic),
      call_(std::move(call)),
      read_done_{[this](bool ok) { on_read(ok); }},
      write_done_{[this](bool ok) { on_written(ok); }},
      finish_done_{[this](bool) { on_finished(); }} {}

void GrpcSession::start() {
  const std::lock_guard lock(stream_mutex_);
  self_ = shared_from_this();
  read();
}

void GrpcSession::flush(const lobby::Beat& beat) {
  const std::lock_guard lock(stream_mutex_);
  last_flush_ = beat;
  write_next();
  if (reading_ == Reading::kHeld) read();
}

void GrpcSession::abort() { call_->context.TryCancel(); }

void GrpcSession::read() {
  reading_ = traffic_.stopped ? Reading::kOver : Reading::kPending;
  if (reading_ == Reading::kPending) call_->stream.Read(&incoming_, &read_done_);
}

void GrpcSession::on_read(bool ok) {
  if (!ok) on_input_ended();
  const bool read_on = ok && deliver_incoming();

  std::shared_ptr<Session> last_hold;
  const std::lock_guard lock(stream_mutex_);
  if (!read_on) {
    reading_ = Reading::kOver;
  } else if (traffic_.hold_reads && last_flush_.over() && writing_ != Writing::kOver) {
    reading_ = Reading::kHeld;
  } else {
    // A Read that ends within the beat found its request waiting, and more may be behind it.
    read();
  }
  last_hold = release_if_over();
}

bool GrpcSession::deliver_incoming() {
  grpc::Slice bytes;
  if (!incoming_.TrySingleSlice(&bytes).ok()) incoming_.DumpToSingleSlice(&bytes);
  incoming_.Clear();
  return deliver({reinterpret_cast<const char*>(bytes.begin()), bytes.size()});
}

void GrpcSession::write_next() {
  if (writing_ != Writing::kIdle || traffic_.stopped) return;
  const Output output = take_output();
  if (output.message) {
    writing_ = Writing::kPending;
    traffic_.writes_since_poll.fetch_add(1, std::memory_order_relaxed);
    const grpc::Slice bytes(*output.message);
    call_->stream.Write(grpc::ByteBuffer(&bytes, 1), &write_done_);
  } else if (output.finished) {
    // The reason is in the Close. Some clients drop unread messages when a status is not OK.
    writing_ = Writing::kPending;
    call_->stream.Finish(grpc::Status::OK, &finish_done_);
  }
}

void GrpcSession::on_written(bool ok) {
  if (!ok) {
    on_input_ended();
    abort();
    return on_finished();
  }
  const std::lock_guard lock(stream_mutex_);
  writing_ = Writing::kIdle;
  write_next();
}

void GrpcSession::on_finished() {
  std::shared_ptr<Session> last_hold;
  const std::lock_guard lock(stream_mutex_);
  writing_ = Writing::kOver;
  if (reading_ == Reading::kHeld) reading_ = Reading::kOver;
  last_hold = release_if_over();
}

std::shared_ptr<Session> GrpcSession::release_if_over() {
  const bool written =
      writing_ == Writing::kOver || (traffic_.stopped && writing_ == Writing::kIdle);
  return reading_ == Reading::kOver && written ? std::move(self_) : nullptr;
}

}  // namespace gasworks::net
