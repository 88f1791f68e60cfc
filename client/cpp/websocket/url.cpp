#include "client/cpp/websocket/url.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace gasworks::client {
namespace {

bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), port);
  return error == std::errc{} && end == text.data() + text.size() && port != 0;
}

}  // namespace

std::optional<WebSocketUrl> parse_websocket_url(std::string_view text) {
  WebSocketUrl url;
  url.tls = text.starts_with("wss://");
  const bool has_blank =
      std::any_of(text.begin(), text.end(), [](unsigned char c) { return c <= ' '; });
  if ((!url.tls && !text.starts_with("ws://")) || has_blank) return std::nullopt;
  text.remove_prefix(text.find("//") + 2);

  const std::size_t slash = text.find('/');
  url.path = slash == std::string_view::npos ? "/play" : text.substr(slash);
  std::string_view host = text.substr(0, slash);
  url.authority = host;

  url.port = url.tls ? "443" : "80";
  if (const std::size_t colon = host.rfind(':');
      colon != std::string_view::npos && !host.ends_with(']')) {
    url.port = host.substr(colon + 1);
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  url.host = host;
  if (url.host.empty() || !is_port(url.port)) return std::nullopt;
  return url;
}

}  // namespace gasworks::client
