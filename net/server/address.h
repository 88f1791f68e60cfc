// Where a listener listens, and with what certificate.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gasworks::net {

struct Address {
  std::string host;  // An IPv4 or IPv6 address, not a name.
  int port = 0;      // 0 for any that is free.
};

// Both in PEM.
struct TlsIdentity {
  std::string certificate_chain;
  std::string private_key;
};

struct ListenOptions {
  Address address;
  std::optional<TlsIdentity> tls;
};

// "127.0.0.1:7777" or "[::1]:7777".
std::string to_string(const Address& address);

bool is_ip_address(const std::string& host);
bool is_loopback(const std::string& host);

// Why nothing could listen there just now, as "Address already in use"; empty if something could.
std::string why_unavailable(const Address& address);

}  // namespace gasworks::net
