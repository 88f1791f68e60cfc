// A port's loop, on Boost.Asio.
#include "server/net/transport/port.h"

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <list>
#include <optional>
#include <stdexcept>
#include <thread>
#include <unordered_map>
#include <utility>

namespace gasworks::net {
namespace {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Watcher = asio::posix::stream_descriptor;

constexpr std::chrono::milliseconds kSweepInterval{250};
constexpr std::chrono::milliseconds kAcceptPause{20};
// A stranger has at least this long to join. Meanwhile newcomers wait in the kernel's backlog.
constexpr std::chrono::seconds kStrangersChance{2};

// On a full core, ticks come before the crowd that is being turned away.
void yield_to_ticks() {
#ifdef __linux__  // Elsewhere a priority is the whole process's.
  ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + 10);
#endif
}

}  // namespace

class Port::Loop final : public SocketOwner {
 public:
  Loop(const ListenOptions& options, const PortLimits& limits, Service service)
      : limits_(limits),
        service_(std::move(service)),
        acceptor_(io_, {asio::ip::make_address(options.address.host),
                        static_cast<asio::ip::port_type>(options.address.port)}),
        number_(acceptor_.local_endpoint().port()) {
    if (options.tls) tls_.emplace(*options.tls, service_.alpn);
    accept();
    sweep();
    thread_ = std::thread([this] {
      yield_to_ticks();
      io_.run();
    });
  }

  int number() const { return number_; }
  std::size_t connection_count() const { return count_; }

  void post(std::function<void()> task) override { asio::post(io_, std::move(task)); }

  void wake(Socket& socket) override {
    post([this, socket = socket.shared_from_this()] { serve(*socket); });
  }

  void shut_down() {
    post([this] {
      ErrorCode ignored;
      acceptor_.close(ignored);
      for (const auto& [key, each] : connections_) {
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
  struct Stranger {
    const Socket* socket;
    Clock::time_point since;
  };

  struct Connection {
    std::shared_ptr<Socket> socket;
    int descriptor;
    // Holds the descriptor only while we wait on it, so that an attended socket is in no epoll set.
    Watcher watcher;
    bool awaits_input = false;
    bool awaits_room = false;
    std::optional<std::list<Stranger>::iterator> as_stranger;
  };

  void accept() {
    if (!acceptor_.is_open()) return;
    const bool crowded = !strangers_.empty() && strangers_.size() >= limits_.strangers;
    if (crowded && Clock::now() - strangers_.front().since < kStrangersChance) {
      return accept_later();
    }
    acceptor_.async_accept([this](ErrorCode error, asio::ip::tcp::socket accepted) {
      // Out of file descriptors, most likely, so trying again at once would spin.
      if (error) return accept_later();
      if (!strangers_.empty() && strangers_.size() >= limits_.strangers) {
        remove(connections_.at(strangers_.front().socket));
      }
      add(std::move(accepted));
      accept();
    });
  }

  void accept_later() {
    accept_timer_.expires_after(kAcceptPause);
    accept_timer_.async_wait([this](ErrorCode /*error*/) { accept(); });
  }

  void add(asio::ip::tcp::socket accepted) {
    ErrorCode error;
    accepted.set_option(asio::ip::tcp::no_delay(true), error);
    accepted.non_blocking(true, error);
    if (error) return;
    const int descriptor = accepted.release();
    const auto socket =
        std::make_shared<Socket>(descriptor, limits_.socket, tls_ ? &*tls_ : nullptr, *this);
    socket->speak(service_.protocol(*socket));
    connections_.emplace(socket.get(), Connection{socket, descriptor, Watcher(io_)});
    ++count_;
    serve(*socket);
  }

  void remove(Connection& connection) {
    const std::shared_ptr<Socket> socket = connection.socket;
    {
      const std::lock_guard lock(*socket);
      socket->close();
    }
    unwatch(connection);
    ::close(connection.descriptor);
    if (connection.as_stranger) strangers_.erase(*connection.as_stranger);
    connections_.erase(socket.get());
    --count_;
  }

  void serve(Socket& socket) {
    const auto found = connections_.find(&socket);
    if (found == connections_.end()) return;
    Connection& connection = found->second;

    std::unique_lock lock(socket);
    socket.read();
    socket.write();
    const Socket::Needs needs = socket.needs();
    lock.unlock();

    if (needs.closed || !watch(connection, needs)) return remove(connection);
    if (needs.stranger && !connection.as_stranger) {
      connection.as_stranger = strangers_.insert(strangers_.end(), {&socket, Clock::now()});
    } else if (!needs.stranger && connection.as_stranger) {
      strangers_.erase(*std::exchange(connection.as_stranger, std::nullopt));
    }
  }

  bool watch(Connection& connection, const Socket::Needs& needs) {
    if (!needs.reading && !needs.writing) {
      unwatch(connection);
      return true;
    }
    ErrorCode error;
    if (!connection.watcher.is_open()) connection.watcher.assign(connection.descriptor, error);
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
          const auto found = connections_.find(socket.get());
          if (error == asio::error::operation_aborted || found == connections_.end()) return;
          found->second.*awaiting = false;
          serve(*socket);
        });
  }

  void sweep() {
    const Clock::time_point now = Clock::now();
    for (const auto& [key, each] : connections_) {
      const std::lock_guard lock(*each.socket);
      each.socket->check_time(now);
    }
    sweep_timer_.expires_after(kSweepInterval);
    sweep_timer_.async_wait([this](ErrorCode /*error*/) { sweep(); });
  }

  const PortLimits limits_;
  const Service service_;
  std::optional<TlsContext> tls_;
  asio::io_context io_;
  asio::ip::tcp::acceptor acceptor_;
  const int number_;
  asio::steady_timer accept_timer_{io_};
  asio::steady_timer sweep_timer_{io_};
  std::unordered_map<const Socket*, Connection> connections_;
  std::list<Stranger> strangers_;  // Oldest first.
  std::atomic<std::size_t> count_ = 0;
  std::thread thread_;
};

Port::Port(const ListenOptions& options, const PortLimits& limits, Service service) {
  try {
    loop_ = std::make_unique<Loop>(options, limits, std::move(service));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen on " + to_string(options.address) + ": " +
                             error.code().message());
  }
}

Port::~Port() { stop(); }

int Port::number() const { return loop_->number(); }
std::size_t Port::connection_count() const { return loop_->connection_count(); }
void Port::shut_down() { loop_->shut_down(); }
void Port::stop() { loop_->stop(); }

}  // namespace gasworks::net
