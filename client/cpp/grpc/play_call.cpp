#include "client/cpp/grpc/play_call.h"

#include <utility>
#include <vector>

namespace gasworks::client {
namespace {

// Past this, reading waits for the game to catch up.
constexpr std::size_t kMaxUnreadMessages = 256;

std::string flatten(const grpc::ByteBuffer& buffer) {
  std::vector<grpc::Slice> slices;
  std::string bytes;
  if (!buffer.Dump(&slices).ok()) return bytes;
  for (const grpc::Slice& slice : slices) {
    bytes.append(reinterpret_cast<const char*>(slice.begin()), slice.size());
  }
  return bytes;
}

}  // namespace

void PlayCall::start(const std::shared_ptr<grpc::Channel>& channel, grpc::CompletionQueue& queue) {
  const std::lock_guard lock(mutex_);
  stream_ = grpc::GenericStub(channel).PrepareCall(&context_, "/gasworks.v1.Game/Play", &queue);
  stream_->StartCall(begin(starting_));
}

void PlayCall::send(std::string_view message) {
  const std::lock_guard lock(mutex_);
  outbox_.emplace_back(message);
  write_next();
}

Transport::Received PlayCall::receive(std::string& bytes) {
  const std::lock_guard lock(mutex_);
  if (!inbox_.empty()) {
    bytes = std::move(inbox_.front());
    inbox_.pop_front();
    if (read_paused_) read_next();
    return Transport::Received::kMessage;
  }
  if (!end_cause_) return Transport::Received::kNothing;
  bytes = *end_cause_;
  return Transport::Received::kEnded;
}

void PlayCall::abandon() {
  const std::lock_guard lock(mutex_);
  abandoned_ = true;
  context_.TryCancel();
}

void PlayCall::complete(void* tag, bool ok) {
  Operation& operation = *static_cast<Operation*>(tag);
  const std::shared_ptr<PlayCall> call = operation.call;
  const std::lock_guard lock(call->mutex_);
  operation.call.reset();
  if (!call->abandoned_) ((*call).*operation.on_done)(ok);
}

void* PlayCall::begin(Operation& operation) {
  operation.call = shared_from_this();
  return &operation;
}

void PlayCall::on_started(bool ok) {
  if (!ok) return stream_->Finish(&status_, begin(finishing_));
  writable_ = true;
  read_next();
  write_next();
}

void PlayCall::on_read(bool ok) {
  if (!ok) {
    writable_ = false;
    return stream_->Finish(&status_, begin(finishing_));
  }
  inbox_.push_back(flatten(read_buffer_));
  read_next();
}

// A failed write says nothing of why. The read fails too, and fetches the status.
void PlayCall::on_written(bool ok) {
  if (!ok) writable_ = false;
  write_next();
}

void PlayCall::on_finished(bool /*ok*/) {
  end_cause_ = status_.error_message().empty() ? "the stream ended" : status_.error_message();
}

void PlayCall::read_next() {
  read_paused_ = inbox_.size() >= kMaxUnreadMessages;
  if (!read_paused_) stream_->Read(&read_buffer_, begin(reading_));
}

void PlayCall::write_next() {
  if (!writable_ || writing_.call || outbox_.empty()) return;
  const grpc::Slice slice(outbox_.front());
  outbox_.pop_front();
  stream_->Write(grpc::ByteBuffer(&slice, 1), begin(writing_));
}

}  // namespace gasworks::client
