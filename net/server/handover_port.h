// A listening port whose connections a library serves, and closes without telling us.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "net/server/address.h"
#include "net/server/port.h"
#include "net/server/port_log.h"

namespace gasworks::net {

// Any thread may call.
class HandoverPort {
 public:
  // `hand_over` is given each new descriptor, on the port's thread.
  // Throws std::runtime_error if it cannot listen.
  HandoverPort(const Address& address, const PortLimits& limits,
               std::function<void(int descriptor)> hand_over, std::string_view name, LogSink log);
  ~HandoverPort();

  int number() const;
  // Says that the connection from `peer` is no stranger's, and need never make way.
  void trust(const Address& peer);
  // Hands over no more, and joins the thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace gasworks::net
