// Which web pages may open a WebSocket.
#include "net/web/origin.h"

#include <algorithm>

#include "net/address.h"

namespace gasworks::net {

bool names_loopback(std::string_view host) {
  const std::string_view name =
      host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
  return name == "localhost" || is_loopback(std::string(name));
}

bool is_origin_allowed(std::string_view origin, std::string_view host,
                       std::span<const std::string> allowed) {
  if (origin.empty()) return true;
  if (std::ranges::any_of(allowed,
                          [&](const auto& each) { return each == "*" || each == origin; })) {
    return true;
  }
  const std::string own(host);
  return (origin == "http://" + own || origin == "https://" + own) && names_loopback(host);
}

}  // namespace gasworks::net
