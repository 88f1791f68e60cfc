// The client's side of TLS, from bytes to bytes.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "loadtest/run/net/target.h"

struct ssl_st;
struct ssl_ctx_st;

namespace gasworks::loadtest {

// Reading the authorities is slow, so all connections to a target share one of these.
class TlsContext {
 public:
  // Throws std::invalid_argument if the target's root certificates cannot be read.
  explicit TlsContext(const Target& target);

 private:
  friend class TlsSession;
  std::unique_ptr<ssl_ctx_st, void (*)(ssl_ctx_st*)> context_;
};

class TlsSession {
 public:
  TlsSession(const TlsContext& context, const std::string& host);

  // Takes all of `plain`, or none while the handshake lasts. Appends what is to be sent.
  void encrypt(std::string& plain, std::string& encrypted);
  void decrypt(std::string_view encrypted, std::string& plain);
  // Empty until the session has ended.
  const std::string& end_cause() const { return end_cause_; }

 private:
  bool succeeded(int result);

  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
  std::string end_cause_;
};

}  // namespace gasworks::loadtest
