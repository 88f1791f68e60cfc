// Which web pages may open a WebSocket.
#include "net/server/web/origin.h"

#include <algorithm>

#include "net/core/url.h"
#include "net/server/address.h"

namespace gasworks::net {

bool names_loopback(std::string_view host) {
  const std::optional<Url> url = parse_authority(host);
  return url && (url->host == "localhost" || is_loopback(url->host));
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
