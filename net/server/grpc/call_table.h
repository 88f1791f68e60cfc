// The calls on one connection, and which of the strangers among them must make way.
//
// Behind a proxy each call is somebody else's. So whatever strangers take too much of, it is the
// oldest of them that is reset: never the connection, and never the newcomer, who may be a player.
#pragma once

#include <nghttp2/nghttp2.h>

#include <cstddef>
#include <cstdint>
#include <map>

#include "net/server/grpc/grpc_call.h"

namespace gasworks::net {

class CallTable {
 public:
  CallTable(Socket& socket, nghttp2_session* http2) : socket_(socket), http2_(http2) {}

  bool empty() const { return calls_.empty(); }
  std::size_t admitted() const { return tally_.admitted; }
  // When a call last ended, or else the connection began.
  Clock::time_point last_ending() const { return last_ending_; }

  void open(std::int32_t id);
  void close(std::int32_t id);
  void end_input(InputEnd cause);
  void evict_strangers();

  // These two remove the calls that were reset, so neither may be called from within a call.
  void settle();
  void check_time(Clock::time_point now);

 private:
  void bound_strangers();
  std::size_t free_places() const;

  Socket& socket_;
  nghttp2_session* const http2_;
  CallTally tally_;
  Clock::time_point last_ending_ = Clock::now();
  std::map<std::int32_t, GrpcCall> calls_;  // Oldest first, as ids only rise.
};

}  // namespace gasworks::net
