// A client's TLS, from bytes to bytes. A build has one of the two libraries in tls/ behind it: the
// system's OpenSSL, or the Mbed TLS that a shipped library carries inside it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gasworks::net {

struct TlsPeer {
  // The name or the IP address that its certificate must be for.
  std::string host;
  // The PEM text of the authorities to trust. Empty: the system's.
  std::string root_certificates;
  bool speaks_http2 = false;
};

// What the connections to one peer share, as reading the authorities is slow.
class ClientTls {
 public:
  // One connection. Its calls mean what they do in net/core/tls_session.h.
  class Session {
   public:
    virtual ~Session() = default;

    virtual bool decrypt(std::string_view received, std::string& plain) = 0;
    virtual std::string why_ended() const = 0;
    virtual bool has_shaken_hands() const = 0;
    virtual void encrypt(std::string& bytes) = 0;
  };

  virtual ~ClientTls() = default;

  // The session must not outlive this. Null if it cannot be set up, as when memory has run out.
  virtual std::unique_ptr<Session> start() = 0;
};

inline constexpr std::string_view kUnreadableRoots =
    "the root certificates cannot be read: they hold none in PEM";
inline constexpr std::string_view kTlsCannotStart = "TLS cannot be set up";

// If it gives null, `failure` says why.
std::unique_ptr<ClientTls> make_client_tls(const TlsPeer& peer, std::string& failure);

}  // namespace gasworks::net
