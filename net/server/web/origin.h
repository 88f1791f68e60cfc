// Which web pages may open a WebSocket. A browser lets any page try, even on loopback.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gasworks::net {

// Whether a Host header is localhost or a loopback address. Any other name could be a stranger's,
// which its DNS has pointed at this machine.
bool names_loopback(std::string_view host);

// `origin` and `host` are the request's headers. Allowed are a client that is no browser and so
// names no origin, the listed origins ("*" for all), and this port's own pages on loopback.
bool is_origin_allowed(std::string_view origin, std::string_view host,
                       std::span<const std::string> allowed);

}  // namespace gasworks::net
