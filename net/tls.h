// The server's side of TLS, from bytes to bytes.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "net/address.h"

struct ssl_st;
struct ssl_ctx_st;

namespace gasworks::net {

class TlsContext {
 public:
  // `alpn` is the one protocol to agree to, such as "h2". Throws std::invalid_argument.
  TlsContext(const TlsIdentity& identity, std::string_view alpn);
  TlsContext(const TlsContext&) = delete;
  TlsContext& operator=(const TlsContext&) = delete;

 private:
  friend class TlsSession;

  std::string alpn_list_;
  std::unique_ptr<ssl_ctx_st, void (*)(ssl_ctx_st*)> context_;
};

class TlsSession {
 public:
  // It adds each record that it receives to `records`.
  TlsSession(const TlsContext& context, std::size_t& records);

  // Appends to `plain`. Returns false once the client has said goodbye, or made no sense.
  bool decrypt(std::string_view received, std::string& plain);
  // Replaces `bytes` with all there is to send: they, and any part of the handshake.
  void encrypt(std::string& bytes);
  // For the next encrypt() to send.
  void say_goodbye();

 private:
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
};

// Throws std::invalid_argument unless the certificate and the key can be read and belong together.
void check_identity(const TlsIdentity& identity);

}  // namespace gasworks::net
