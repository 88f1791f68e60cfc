// A server to connect to, and what the connections to it share.
#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <string>

#include "net/client/client_tls.h"
#include "net/client/sockets.h"

namespace gasworks::net {

enum class Speaks : std::uint8_t { kGrpc, kWebSocket };

struct Target {
  Speaks speaks = Speaks::kGrpc;
  bool tls = false;
  std::string host;
  std::uint16_t port = 0;
  // For the Host header.
  std::string authority;
  // gRPC's method, or the WebSocket's path and query.
  std::string resource;
  // The PEM text of the authorities to trust. Empty: the system's.
  std::string root_certificates;
};

// A name is looked up by a thread that nothing waits for. While the name server is away, the answer
// is `best_guess`.
std::shared_future<Lookup> start_lookup(const std::string& host, std::uint16_t port,
                                        std::vector<std::string> best_guess = {});

// For one thread at a time.
class Host {
 public:
  // For a crowd, give its `poller`: the connections then also share one lookup for a while, and
  // take its addresses in turn.
  explicit Host(Target target, const Poller* poller = nullptr);

  const Target& target() const { return target_; }
  const Poller* poller() const { return poller_; }
  // Empty, or why no connection can be made, as when the root certificates are no PEM.
  const std::string& fault() const { return fault_; }

 private:
  friend class ClientConnection;

  std::shared_future<Lookup> addresses();

  const Target target_;
  const Poller* const poller_;
  std::string fault_;
  std::unique_ptr<ClientTls> tls_;
  // Bytes on their way through a call. Every connection uses these same few cache lines.
  std::string outgoing_;
  std::string decrypted_;
  std::shared_future<Lookup> lookup_;
  std::chrono::steady_clock::time_point looked_up_at_;
  // None of the last lookup's addresses could be reached.
  bool in_doubt_ = false;
  std::size_t connections_since_lookup_ = 0;
};

}  // namespace gasworks::net
