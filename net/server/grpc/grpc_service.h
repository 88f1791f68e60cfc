// gRPC's protocol over HTTP/2, without gRPC's library.
//
// That library keeps every socket of the process in one poll set, reads when it likes, and spends
// far more on a message than the game does. Here the tick reads and writes its own sockets, and
// nghttp2 does the HTTP/2. Any gRPC client can connect.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>

#include "net/server/port.h"
#include "net/server/stream.h"

namespace gasworks::net {

inline constexpr std::size_t kMaxStreamsPerConnection = 1024;
inline constexpr std::size_t kMaxCallHeaderBytes = 32'768;
// For the streams of one connection that have not been admitted: how many, and what they may hold.
inline constexpr std::size_t kMaxStrangeStreams = 256;
inline constexpr std::size_t kMaxStrangeBytes = 262'144;

// By path, as "/gasworks.v1.Game/Play".
using GrpcMethods = std::map<std::string, StreamOpener, std::less<>>;

Service grpc_service(GrpcMethods methods);

}  // namespace gasworks::net
