// TLS on OpenSSL, over memory, so that a read stays one system call.
#include "net/core/tls_session.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>

namespace gasworks::net {

TlsSession::TlsSession(SSL* ssl) : ssl_(ssl, SSL_free) {
  SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  // A client speaks first.
  if (SSL_is_server(ssl) == 0) SSL_do_handshake(ssl);
}

bool TlsSession::decrypt(std::string_view received, std::string& plain) {
  BIO_write(SSL_get_rbio(ssl_.get()), received.data(), static_cast<int>(received.size()));
  // An error that other code left on this thread would be taken for ours.
  if (ERR_peek_error() != 0) ERR_clear_error();
  thread_local std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> record;
  int size = 0;
  while ((size = SSL_read(ssl_.get(), record.data(), static_cast<int>(record.size()))) > 0) {
    plain.append(record.data(), static_cast<std::size_t>(size));
  }
  return SSL_get_error(ssl_.get(), size) == SSL_ERROR_WANT_READ;
}

std::string TlsSession::why_ended() const {
  const char* reason = ERR_reason_error_string(ERR_peek_last_error());
  std::string cause =
      std::string("TLS: ") + (reason != nullptr ? reason : "the other end closed it");
  if (const long verdict = SSL_get_verify_result(ssl_.get()); verdict != X509_V_OK) {
    cause.append(": ").append(X509_verify_cert_error_string(verdict));
  }
  // A game's own use of OpenSSL, on this thread, would take these errors for its own.
  ERR_clear_error();
  return cause;
}

bool TlsSession::has_shaken_hands() const { return SSL_is_init_finished(ssl_.get()) == 1; }

void TlsSession::encrypt(std::string& bytes) {
  if (!bytes.empty()) SSL_write(ssl_.get(), bytes.data(), static_cast<int>(bytes.size()));
  BIO* output = SSL_get_wbio(ssl_.get());
  bytes.resize(BIO_ctrl_pending(output));
  if (!bytes.empty()) BIO_read(output, bytes.data(), static_cast<int>(bytes.size()));
}

void TlsSession::say_goodbye() {
  if (has_shaken_hands()) SSL_shutdown(ssl_.get());
}

}  // namespace gasworks::net
