// HTTP/1.1, one request a connection: pages, and the upgrade to WebSocket.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "net/server/port.h"
#include "net/server/stream.h"

namespace gasworks::net {

struct Page {
  int status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
};

// A GET or a HEAD. Its text lasts only for the call that is given it.
struct PageRequest {
  std::string_view path;
  std::string_view query;  // Not decoded.
  std::string_view host;
  std::string_view authorization;
};

// Call it once, now or later, on any thread.
using PageReply = std::function<void(Page)>;

struct WebRoutes {
  // Called on the port's thread.
  std::function<void(const PageRequest&, PageReply)> page;
  // The paths that upgrade to WebSocket.
  std::map<std::string, StreamOpener, std::less<>> websockets;
  std::vector<std::string> allowed_origins;
  // What a page of any other origin is told.
  std::string origin_refusal = "This origin is not allowed.\n";
};

Service web_service(WebRoutes routes);

}  // namespace gasworks::net
