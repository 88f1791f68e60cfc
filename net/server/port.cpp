// A port's loop, on Boost.Asio.
#include "net/server/port.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <optional>
#include <thread>
#include <unordered_map>
#include <utility>

#include "net/server/listener.h"

namespace gasworks::net {
namespace {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Watcher = asio::posix::stream_descriptor;

// On a full core, ticks come before the crowd that is being turned away.
void yield_to_ticks() {
#ifdef __linux__  // Elsewhere a priority is the whole process's.
  ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + 10);
#endif
}

}  // namespace

class Port::Loop final : public SocketOwner {
 public:
  Loop(const ListenOptions& options, const PortLimits& limits, Service service,
       std::string_view name, LogSink log)
      : limits_(limits.socket),
        service_(std::move(service)),
        log_(name, std::move(log)),
        listener_(io_, options.address, limits, log_,
                  {.take = [this](int descriptor, const auto& /*peer*/) { add(descriptor); },
                   .evict = [this](int descriptor) { return evict(descriptor); }}) {
    if (options.tls) tls_.emplace(*options.tls, service_.alpn);
    sweep();
    thread_ = std::thread([this] {
      yield_to_ticks();
      listener_.run();
    });
  }

  int number() const { return listener_.number(); }
  std::size_t connection_count() const { return count_; }

  void post(std::function<void()> task) override { asio::post(io_, std::move(task)); }

  void wake(Socket& socket) override {
    post([this, socket = socket.shared_from_this()] { serve(*socket); });
  }

  void report_exception() noexcept override { log_.exception(); }

  void shut_down() {
    post([this] {
      listener_.close();
      for (const auto& [descriptor, each] : connections_) {
        const std::lock_guard lock(*each.socket);
        each.socket->shut_down();
        each.socket->wake();
      }
    });
  }

  void stop() {
    if (!thread_.joinable()) return;
    io_.stop();
    thread_.join();
    while (!connections_.empty()) remove(connections_.begin()->second);
  }

 private:
  struct Connection {
    std::shared_ptr<Socket> socket;
    // Holds the descriptor only while we wait on it, so that an attended socket is in no epoll set.
    Watcher watcher;
    bool awaits_input = false;
    bool awaits_room = false;
  };

  // Null once it has been removed, though its descriptor may be another's by then.
  Connection* find(const Socket& socket) {
    const auto found = connections_.find(socket.descriptor());
    const bool is_ours = found != connections_.end() && found->second.socket.get() == &socket;
    return is_ours ? &found->second : nullptr;
  }

  void add(int descriptor) {
    const auto socket =
        std::make_shared<Socket>(descriptor, limits_, tls_ ? &*tls_ : nullptr, *this);
    socket->speak(service_.protocol(*socket));
    connections_.emplace(descriptor, Connection{socket, Watcher(io_)});
    ++count_;
    serve(*socket);
  }

  bool evict(int descriptor) {
    Connection& connection = connections_.at(descriptor);
    std::unique_lock lock(*connection.socket);
    // News of a player on it may still be on its way to us.
    const Socket::Needs needs = connection.socket->needs();
    lock.unlock();
    if (!needs.stranger && !needs.closed) return false;
    remove(connection);
    return true;
  }

  void remove(Connection& connection) {
    const std::shared_ptr<Socket> socket = connection.socket;
    {
      const std::lock_guard lock(*socket);
      socket->attempt([&] { socket->close(); });
    }
    unwatch(connection);
    ::close(socket->descriptor());
    listener_.forget(socket->descriptor());
    connections_.erase(socket->descriptor());
    --count_;
  }

  void serve(Socket& socket) {
    Connection* const connection = find(socket);
    if (connection == nullptr) return;
    bool goes_on = false;
    socket.attempt([&] {
      std::unique_lock lock(socket);
      socket.read();
      socket.write();
      const Socket::Needs needs = socket.needs();
      lock.unlock();
      listener_.set_stranger(socket.descriptor(), needs.stranger);
      goes_on = !needs.closed && watch(*connection, needs);
    });
    if (!goes_on) remove(*connection);
  }

  bool watch(Connection& connection, const Socket::Needs& needs) {
    if (!needs.reading && !needs.writing) {
      unwatch(connection);
      return true;
    }
    ErrorCode error;
    if (!connection.watcher.is_open())
      connection.watcher.assign(connection.socket->descriptor(), error);
    if (error) return false;
    if (needs.reading) await(connection, Watcher::wait_read, &Connection::awaits_input);
    if (needs.writing) await(connection, Watcher::wait_write, &Connection::awaits_room);
    return true;
  }

  static void unwatch(Connection& connection) {
    if (connection.watcher.is_open()) connection.watcher.release();
    connection.awaits_input = false;
    connection.awaits_room = false;
  }

  void await(Connection& connection, Watcher::wait_type event, bool Connection::*awaiting) {
    if (std::exchange(connection.*awaiting, true)) return;
    connection.watcher.async_wait(
        event, [this, awaiting, socket = connection.socket](ErrorCode error) {
          Connection* const waiting = find(*socket);
          if (error == asio::error::operation_aborted || waiting == nullptr) return;
          waiting->*awaiting = false;
          serve(*socket);
        });
  }

  void sweep() {
    sweep_timer_.expires_after(kSweepInterval);
    sweep_timer_.async_wait([this](ErrorCode /*error*/) { sweep(); });
    const Clock::time_point now = Clock::now();
    for (const auto& [descriptor, each] : connections_) {
      const std::lock_guard lock(*each.socket);
      each.socket->check_time(now);
    }
  }

  const SocketLimits limits_;
  const Service service_;
  PortLog log_;
  std::optional<ServerTls> tls_;
  asio::io_context io_;
  Listener listener_;
  asio::steady_timer sweep_timer_{io_};
  std::unordered_map<int, Connection> connections_;  // By descriptor.
  std::atomic<std::size_t> count_ = 0;
  std::thread thread_;
};

Port::Port(const ListenOptions& options, const PortLimits& limits, Service service,
           std::string_view name, LogSink log)
    : loop_(std::make_unique<Loop>(options, limits, std::move(service), name, std::move(log))) {}

Port::~Port() { stop(); }

int Port::number() const { return loop_->number(); }
std::size_t Port::connection_count() const { return loop_->connection_count(); }
void Port::shut_down() { loop_->shut_down(); }
void Port::stop() { loop_->stop(); }

}  // namespace gasworks::net
