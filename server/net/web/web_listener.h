// An HTTP port, which serves pages and may take players over WebSocket.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/lobby/beat.h"
#include "server/net/address.h"
#include "server/ops/status_pages.h"

namespace gasworks::net {

class Gate;

inline constexpr std::string_view kPlayPath = "/play";

// A GET or a HEAD. Its text lasts only for the call that is given it.
struct PageRequest {
  std::string_view path;
  std::string_view query;  // Not decoded.
  std::string_view host;
  std::string_view authorization;
};

// Call it once, now or later, on any thread.
using PageReply = std::function<void(ops::Page)>;

struct WebRoutes {
  std::function<void(const PageRequest&, PageReply)> page;
  // If set, kPlayPath upgrades to WebSocket.
  Gate* gate = nullptr;
  std::vector<std::string> allowed_origins;
};

// Either the workers poll it, or it runs on its own thread.
class WebListener final : public lobby::Polled {
 public:
  // Throws std::runtime_error if it cannot listen.
  WebListener(const ListenOptions& options, WebRoutes routes);
  // Nothing may be polling.
  ~WebListener() override;

  int port() const;
  void run_on_own_thread();

  void before_ticks() override;
  void after_ticks() override { before_ticks(); }

 private:
  class Acceptor;
  std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace gasworks::net
