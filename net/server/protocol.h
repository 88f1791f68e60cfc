// What is spoken on a socket, as a state machine that does no I/O. Called under the socket's lock.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "net/server/stream.h"

namespace gasworks::net {

class Protocol {
 public:
  // Its streams go with it.
  virtual ~Protocol() = default;

  virtual void receive(std::string_view bytes) = 0;
  // Appends what there is to send, until `out` holds about `enough` bytes.
  virtual void produce(std::string& out, std::size_t enough) = 0;
  // Whether to hang up once nothing more is produced.
  virtual bool finished() const = 0;

  // Ends the input of every stream, and takes no new one.
  virtual void wind_up(InputEnd cause) = 0;
  // Called a few times a second.
  virtual void check_time(Clock::time_point now) = 0;
  virtual std::size_t admitted_streams() const = 0;
};

// Called for each new connection.
using ProtocolFactory = std::function<std::unique_ptr<Protocol>(Socket&)>;

}  // namespace gasworks::net
