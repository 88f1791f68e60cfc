// HTTP/1.1, one request a connection: pages, and the upgrade to WebSocket.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "net/port.h"
#include "net/stream.h"
#include "server/ops/status_pages.h"

namespace gasworks::net {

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
  // Called on the port's thread.
  std::function<void(const PageRequest&, PageReply)> page;
  // If set, kPlayPath upgrades to WebSocket.
  StreamOpener play;
  std::vector<std::string> allowed_origins;
};

Service web_service(WebRoutes routes);

}  // namespace gasworks::net
