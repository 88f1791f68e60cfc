// Keeps count of connections that a library owns, and cuts those that must make way.
#include "net/server/handover_port.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/asio/post.hpp>
#include <thread>
#include <unordered_map>
#include <utility>

#include "net/server/listener.h"

namespace gasworks::net {

// Once the library has closed a descriptor, its number may be any other file's.
struct FileIdentity {
  dev_t device = 0;
  ino_t inode = 0;

  bool operator==(const FileIdentity&) const = default;
};

namespace {

FileIdentity identify(int descriptor) {
  struct stat status {};
  return ::fstat(descriptor, &status) == 0 ? FileIdentity{status.st_dev, status.st_ino}
                                           : FileIdentity{};
}

// Through a copy, which cannot become another file between the check and the cut.
bool cut_if_still(const FileIdentity& socket, int descriptor) {
  const int copy = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  if (copy < 0) return false;
  const bool cut = identify(copy) == socket && ::shutdown(copy, SHUT_RDWR) == 0;
  ::close(copy);
  return cut;
}

// An IPv4 client of an IPv6 port goes by either form of its address.
boost::asio::ip::address plain_form(const boost::asio::ip::address& host) {
  if (!host.is_v6() || !host.to_v6().is_v4_mapped()) return host;
  return boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, host.to_v6());
}

}  // namespace

class HandoverPort::Loop {
 public:
  using Endpoint = boost::asio::ip::tcp::endpoint;

  Loop(const Address& address, const PortLimits& limits, std::function<void(int)> hand_over,
       std::string_view name, LogSink log)
      : hand_over_(std::move(hand_over)),
        log_(name, std::move(log)),
        listener_(io_, address, limits, log_,
                  {.take = [this](int descriptor, const Endpoint& peer) { add(descriptor, peer); },
                   .evict = [this](int descriptor) { return evict(descriptor); },
                   .recount = [this] { forget_closed(); }}) {}

  int number() const { return listener_.number(); }

  void start() {
    thread_ = std::thread([this] { listener_.run(); });
  }

  void stop() {
    if (!thread_.joinable()) return;
    io_.stop();
    thread_.join();
    listener_.close();
  }

  void trust(const Endpoint& peer) {
    boost::asio::post(io_, [this, peer] {
      for (const auto& [descriptor, each] : connections_) {
        if (each.peer == peer) listener_.set_stranger(descriptor, false);
      }
    });
  }

 private:
  struct Connection {
    FileIdentity socket;
    Endpoint peer;
  };

  void add(int descriptor, const Endpoint& peer) {
    connections_[descriptor] = {identify(descriptor), {plain_form(peer.address()), peer.port()}};
    hand_over_(descriptor);
  }

  bool evict(int descriptor) {
    const FileIdentity& socket = connections_.at(descriptor).socket;
    if (identify(descriptor) != socket) return false;
    if (cut_if_still(socket, descriptor)) return true;
    listener_.set_stranger(descriptor, true);  // With no descriptor to spare, its turn comes again.
    return false;
  }

  void forget_closed() {
    std::erase_if(connections_, [this](const auto& entry) {
      const bool closed = identify(entry.first) != entry.second.socket;
      if (closed) listener_.forget(entry.first);
      return closed;
    });
  }

  const std::function<void(int)> hand_over_;
  PortLog log_;
  boost::asio::io_context io_;
  Listener listener_;
  std::unordered_map<int, Connection> connections_;
  std::thread thread_;
};

HandoverPort::HandoverPort(const Address& address, const PortLimits& limits,
                           std::function<void(int)> hand_over, std::string_view name, LogSink log)
    : loop_(std::make_unique<Loop>(address, limits, std::move(hand_over), name, std::move(log))) {
  loop_->start();
}

HandoverPort::~HandoverPort() { stop(); }

int HandoverPort::number() const { return loop_->number(); }
void HandoverPort::stop() { loop_->stop(); }

void HandoverPort::trust(const Address& peer) {
  boost::system::error_code error;
  const boost::asio::ip::address host = boost::asio::ip::make_address(peer.host, error);
  if (!error) loop_->trust({plain_form(host), static_cast<boost::asio::ip::port_type>(peer.port)});
}

}  // namespace gasworks::net
