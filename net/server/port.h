// A listening port, with a thread for all that is not a tick's business: accepting, handshakes,
// joins, pages, goodbyes and time limits.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>

#include "net/server/address.h"
#include "net/server/descriptor_pool.h"
#include "net/server/port_log.h"
#include "net/server/protocol.h"
#include "net/server/socket.h"

namespace gasworks::net {

// How often a port looks at its time limits.
inline constexpr std::chrono::milliseconds kSweepInterval{250};

// What a port speaks.
struct Service {
  std::string_view alpn;
  ProtocolFactory protocol;
};

struct PortLimits {
  SocketLimits socket;
  // Connections that carry no player. Past this, the oldest makes way for the newest.
  std::size_t strangers = 2048;
  // For all its connections. Strangers also make way when these run low.
  std::shared_ptr<DescriptorPool> descriptors = std::make_shared<DescriptorPool>(SIZE_MAX);
};

// Any thread may call.
class Port {
 public:
  // `name` is for the log. Throws std::runtime_error if it cannot listen.
  Port(const ListenOptions& options, const PortLimits& limits, Service service,
       std::string_view name = "", LogSink log = {});
  ~Port();

  int number() const;
  std::size_t connection_count() const;

  // Stops accepting, and asks every connection to end.
  void shut_down();
  // Closes those that are left, and joins the thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace gasworks::net
