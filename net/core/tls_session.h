// Either end of a TLS connection, from bytes to bytes.
#pragma once

#include <memory>
#include <string>
#include <string_view>

struct ssl_st;

namespace gasworks::net {

class TlsSession {
 public:
  // Takes over `ssl`, which has been told which end it is.
  explicit TlsSession(ssl_st* ssl);

  // Appends to `plain`. Returns false once the other end has said goodbye, or made no sense.
  bool decrypt(std::string_view received, std::string& plain);
  // Ask it right after decrypt() has returned false.
  std::string why_ended() const;

  // Until the handshake is over, encrypt() must be given no bytes.
  bool has_shaken_hands() const;
  // Replaces `bytes` with all there is to send: they, and any part of the handshake.
  void encrypt(std::string& bytes);
  // For the next encrypt() to send.
  void say_goodbye();

 private:
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
};

}  // namespace gasworks::net
