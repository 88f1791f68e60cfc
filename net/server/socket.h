// One TCP connection, which any thread may read and write without waiting.
//
// While it carries a player, the match's ticks *attend* to it: one read before each tick and one
// write after, so a packet wakes nobody. At other times its port's thread waits on it.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "net/core/byte_queue.h"
#include "net/core/rate_limit.h"
#include "net/server/protocol.h"
#include "net/server/server_tls.h"

namespace gasworks::net {

// A stranger has at least this long to join before its connection must make way for another.
inline constexpr std::chrono::seconds kStrangersChance{2};

struct SocketLimits {
  std::size_t message_bytes = 16'384;
  // Of any kind: HTTP/2's, WebSocket's and TLS's. A connection has this much for each player on it.
  std::size_t frames_per_second = 2000;
  std::size_t frame_burst = 8000;
  // How long a connection may have no stream.
  std::chrono::milliseconds idle{30'000};
  // How long the client has to hang up once we have.
  std::chrono::milliseconds linger{5000};
};

// What a socket asks of its port, from any thread.
class SocketOwner {
 public:
  virtual void post(std::function<void()> task) = 0;
  // Has the port's thread read and write the socket, and see what it waits for.
  virtual void wake(Socket& socket) = 0;
  // Logs the exception that is being handled.
  virtual void report_exception() noexcept = 0;

 protected:
  ~SocketOwner() = default;
};

// Its lock guards it, its protocol, their streams and their handlers. All calls need it.
// An exception from the protocol, or from a task, cuts this socket and goes no further.
class Socket : public std::enable_shared_from_this<Socket> {
 public:
  // `descriptor` must not block, and stays the owner's, to close once the socket is closed.
  Socket(int descriptor, const SocketLimits& limits, const ServerTls* tls, SocketOwner& owner);

  void lock() { mutex_.lock(); }
  void unlock() { mutex_.unlock(); }

  // Gives what has arrived to the protocol, and sends what the protocol has. Neither may be called
  // from within the protocol.
  void read();
  void write();

  // Promises, or stops promising, to call both at every tick.
  void attend();
  void leave();
  // Has both called soon, by the port's thread.
  void wake();
  // Runs `task` on the port's thread, without the lock, unless the socket is closed.
  void later(std::function<void()> task);
  // Closes it soon, whatever is unwritten.
  void cut();

  // Returns false, and has it logged, if `work` throws. This needs no lock.
  template <typename Work>
  bool attempt(const Work& work) noexcept {
    try {
      work();
      return true;
    } catch (...) {
      owner_.report_exception();
      return false;
    }
  }

  // For the protocol.
  const SocketLimits& limits() const { return limits_; }
  void count_frame() { ++new_frames_; }
  // For frames that the protocol has charged to one of its streams.
  void excuse_frames(std::size_t count) { excused_frames_ += count; }
  // Speaks `protocol` from the next read or write on.
  void speak(std::unique_ptr<Protocol> protocol) { next_protocol_ = std::move(protocol); }

  // For the port.
  struct Needs {
    bool closed = false;
    bool stranger = false;
    bool reading = false;
    bool writing = false;
  };
  int descriptor() const { return descriptor_; }
  Needs needs() const;
  void check_time(Clock::time_point now);
  void shut_down();
  void close();

 private:
  enum class Phase : std::uint8_t {
    kOpen,
    kDeaf,       // The protocol has its last words to say, and is told nothing more.
    kLingering,  // We have hung up. Closing with input unread would reset the connection.
    kCut,
    kClosed,
  };

  void receive(std::string_view bytes);
  void write_some();
  void stop_listening(InputEnd cause);
  void take_up_next_protocol();
  // These return whether the kernel took everything.
  bool send(std::string& bytes);
  bool send_backlog();
  std::size_t send_some(std::string_view bytes);
  void hang_up();

  std::mutex mutex_;
  const int descriptor_;
  Phase phase_ = Phase::kOpen;
  bool more_to_write_ = false;
  int attendants_ = 0;
  std::unique_ptr<Protocol> protocol_;
  std::unique_ptr<Protocol> next_protocol_;
  std::optional<TlsSession> tls_;
  ByteQueue backlog_;
  std::size_t new_frames_ = 0;
  std::size_t excused_frames_ = 0;
  RateLimit frame_rate_;

  std::size_t discarded_bytes_ = 0;
  Clock::time_point cut_at_ = Clock::time_point::max();
  const SocketLimits limits_;
  SocketOwner& owner_;
};

}  // namespace gasworks::net
