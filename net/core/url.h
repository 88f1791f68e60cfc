// The parts of a server's address.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gasworks::net {

struct Url {
  std::string scheme;
  // As it was written, for the Host header.
  std::string authority;
  // An IPv6 address has no brackets here.
  std::string host;
  // 0 if none was written.
  std::uint16_t port = 0;
  // The path and the query, as they were written. It may be empty.
  std::string resource;
};

// SCHEME://HOST[:PORT][/PATH][?QUERY], with a port from 1 to 65535 and no user's name.
std::optional<Url> parse_url(std::string_view text);
// HOST[:PORT], and nothing more.
std::optional<Url> parse_authority(std::string_view text);

}  // namespace gasworks::net
