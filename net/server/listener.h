// Accepts a port's connections within its share of descriptors, and has strangers make way.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <cstddef>
#include <functional>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "net/server/port.h"
#include "net/server/port_log.h"

namespace gasworks::net {

// Only for the thread that calls run(). A connection is known by its descriptor, and is a stranger
// until its owner says otherwise.
class Listener {
 public:
  struct Owner {
    // The descriptor does not block. It is the owner's to close, unless this throws.
    std::function<void(int descriptor, const boost::asio::ip::tcp::endpoint& peer)> take;
    // Ends a connection, unless it is no longer a stranger. Returns whether it did.
    std::function<bool(int descriptor)> evict;
    // For an owner that is not told when connections close: forget() those that have.
    std::function<void()> recount = [] {};
  };

  // Throws std::runtime_error if it cannot listen.
  Listener(boost::asio::io_context& io, const Address& address, const PortLimits& limits,
           PortLog& log, Owner owner);

  int number() const { return number_; }
  // Runs `io` until it is stopped, whatever its handlers throw.
  void run();
  void close();

  void set_stranger(int descriptor, bool is_stranger);
  void forget(int descriptor);

 private:
  struct Stranger {
    int descriptor;
    Clock::time_point since;
  };
  using Strangers = std::list<Stranger>;  // In the order of their coming.

  // From the first connection that had to wait or make way, until none has for a while.
  struct Shortage {
    Clock::time_point last_felt;
    std::set<std::string> causes;
    std::size_t evicted = 0;
  };

  void await_newcomer();
  void pause();
  // These return false if the newcomer must wait.
  bool make_room();
  bool accept();
  bool evict_oldest(const std::string& cause);
  void sweep();

  std::string why_full() const;
  std::string descriptors_in_use() const;
  void note_shortage(const std::string& cause);

  boost::asio::io_context& io_;
  boost::asio::ip::tcp::acceptor acceptor_;
  const int number_;
  const PortLimits limits_;
  PortLog& log_;
  const Owner owner_;
  boost::asio::steady_timer pause_timer_{io_};
  boost::asio::steady_timer sweep_timer_{io_};
  Strangers strangers_;
  std::unordered_map<int, std::optional<Strangers::iterator>> connections_;
  std::optional<Shortage> shortage_;
};

}  // namespace gasworks::net
