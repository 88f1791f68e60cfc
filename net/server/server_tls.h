// A port's certificate and key, from which each of its connections gets a TLS session.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "net/core/tls_session.h"
#include "net/server/address.h"

struct ssl_ctx_st;

namespace gasworks::net {

class ServerTls {
 public:
  // `alpn` is the one protocol to agree to, such as "h2". Throws std::invalid_argument.
  ServerTls(const TlsIdentity& identity, std::string_view alpn);
  ServerTls(const ServerTls&) = delete;
  ServerTls& operator=(const ServerTls&) = delete;

  // The session adds each record that it receives to `records`.
  TlsSession accept(std::size_t& records) const;

 private:
  std::string alpn_list_;
  std::unique_ptr<ssl_ctx_st, void (*)(ssl_ctx_st*)> context_;
};

// Throws std::invalid_argument unless the certificate and the key can be read and belong together.
void check_identity(const TlsIdentity& identity);

}  // namespace gasworks::net
