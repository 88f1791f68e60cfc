// One TCP connection: the system calls, TLS, the pace of frames, and a careful goodbye.
#include "net/server/socket.h"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <utility>

namespace gasworks::net {
namespace {

// However fast one client sends or reads, a turn at its socket moves at most 256 kB each way.
constexpr std::size_t kReadBytes = 16'384;
constexpr int kReadsPerTurn = 16;
constexpr std::size_t kWriteBytes = 65'536;
constexpr int kWritesPerTurn = 4;
// A client that sends on after our goodbye is left to fill its own buffer.
constexpr std::size_t kMostDiscardedBytes = std::size_t{4} << 20;

bool would_wait() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

Socket::Socket(int descriptor, const SocketLimits& limits, const ServerTls* tls, SocketOwner& owner)
    : descriptor_(descriptor),
      frame_rate_(static_cast<double>(limits.frames_per_second),
                  static_cast<double>(limits.frame_burst)),
      limits_(limits),
      owner_(owner) {
  if (tls != nullptr) tls_ = tls->accept(new_frames_);
}

void Socket::read() {
  // Every socket of a thread uses these same few cache lines.
  thread_local std::array<char, kReadBytes> buffer;
  for (int reads = 0; reads < kReadsPerTurn; ++reads) {
    if (phase_ >= Phase::kCut || discarded_bytes_ > kMostDiscardedBytes) return;
    const ssize_t size = ::recv(descriptor_, buffer.data(), buffer.size(), 0);
    if (size < 0 && would_wait()) return;
    if (size <= 0) return close();
    if (!attempt([&] { receive({buffer.data(), static_cast<std::size_t>(size)}); })) return cut();
    // A short read has emptied the socket, so asking again would be a system call for nothing.
    if (static_cast<std::size_t>(size) < buffer.size()) return;
  }
}

void Socket::receive(std::string_view bytes) {
  if (phase_ != Phase::kOpen) {
    discarded_bytes_ += bytes.size();
    return;
  }
  bool goes_on = true;
  if (tls_) {
    thread_local std::string plain;
    plain.clear();
    goes_on = tls_->decrypt(bytes, plain);
    bytes = plain;
  }
  take_up_next_protocol();
  if (!bytes.empty()) protocol_->receive(bytes);
  if (!goes_on) return hang_up();

  const auto players = static_cast<double>(std::max<std::size_t>(protocol_->admitted_streams(), 1));
  const auto frames = static_cast<double>(std::exchange(new_frames_, 0)) -
                      static_cast<double>(std::exchange(excused_frames_, 0));
  if (!frame_rate_.allow(Clock::now(), frames / players)) stop_listening(InputEnd::kFlood);
}

void Socket::stop_listening(InputEnd cause) {
  if (phase_ != Phase::kOpen) return;
  take_up_next_protocol();
  phase_ = Phase::kDeaf;
  cut_at_ = Clock::now() + limits_.linger;
  protocol_->wind_up(cause);
}

void Socket::take_up_next_protocol() {
  if (next_protocol_) protocol_ = std::move(next_protocol_);
}

void Socket::write() {
  if (!attempt([this] { write_some(); })) cut();
}

void Socket::write_some() {
  thread_local std::string bytes;
  more_to_write_ = true;
  if (phase_ >= Phase::kCut || !send_backlog()) return;
  for (int writes = 0; phase_ <= Phase::kDeaf; ++writes) {
    if (writes == kWritesPerTurn) return;
    take_up_next_protocol();
    bytes.clear();
    protocol_->produce(bytes, kWriteBytes);
    const bool was_all = bytes.size() < kWriteBytes;
    if (!send(bytes)) return;
    if (!was_all) continue;
    if (protocol_->finished()) hang_up();
    break;
  }
  more_to_write_ = false;
}

bool Socket::send(std::string& bytes) {
  if (tls_) tls_->encrypt(bytes);
  const std::size_t sent = bytes.empty() || !backlog_.empty() ? 0 : send_some(bytes);
  if (sent < bytes.size()) backlog_.push(std::string_view(bytes).substr(sent));
  return sent == bytes.size();
}

bool Socket::send_backlog() {
  if (backlog_.empty()) return true;
  backlog_.pop(send_some(backlog_.front()));
  return backlog_.empty();
}

std::size_t Socket::send_some(std::string_view bytes) {
  const ssize_t sent = ::send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  if (sent < 0 && !would_wait()) cut();
  return sent < 0 ? 0 : static_cast<std::size_t>(sent);
}

void Socket::hang_up() {
  if (phase_ > Phase::kDeaf) return;
  phase_ = Phase::kLingering;
  cut_at_ = Clock::now() + limits_.linger;
  next_protocol_.reset();
  protocol_.reset();
  if (tls_) {
    tls_->say_goodbye();
    std::string nothing;
    send(nothing);
  }
  ::shutdown(descriptor_, SHUT_WR);
  backlog_ = {};
  wake();
}

void Socket::attend() {
  if (attendants_++ == 0) wake();
}

void Socket::leave() {
  if (--attendants_ == 0) wake();
}

void Socket::wake() {
  if (phase_ != Phase::kClosed) owner_.wake(*this);
}

void Socket::later(std::function<void()> task) {
  if (phase_ == Phase::kClosed) return;
  owner_.post([self = shared_from_this(), task = std::move(task)] {
    if (self->attempt(task)) return;
    const std::lock_guard lock(*self);
    self->cut();
  });
}

void Socket::cut() {
  if (phase_ >= Phase::kCut) return;
  phase_ = Phase::kCut;
  wake();
}

Socket::Needs Socket::needs() const {
  if (phase_ >= Phase::kCut) return {.closed = true};
  const bool attended = attendants_ > 0 && protocol_;
  return {.stranger = !protocol_ || protocol_->admitted_streams() == 0,
          .reading = !attended && discarded_bytes_ <= kMostDiscardedBytes,
          .writing = !attended && more_to_write_};
}

void Socket::check_time(Clock::time_point now) {
  if (now > cut_at_) cut();
  take_up_next_protocol();
  if (protocol_ && !attempt([&] { protocol_->check_time(now); })) cut();
}

void Socket::shut_down() {
  take_up_next_protocol();
  if (protocol_ && !attempt([this] { protocol_->wind_up(InputEnd::kShuttingDown); })) cut();
}

void Socket::close() {
  cut();
  phase_ = Phase::kClosed;
  next_protocol_.reset();
  protocol_.reset();
}

}  // namespace gasworks::net
