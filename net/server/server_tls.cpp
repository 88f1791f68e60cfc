// OpenSSL's settings for a server.
#include "net/server/server_tls.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <new>
#include <stdexcept>

namespace gasworks::net {
namespace {

using PemInput = std::unique_ptr<BIO, decltype(&BIO_free)>;

PemInput open_pem(const std::string& pem) {
  return {BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free};
}

int no_password(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*user*/) { return 0; }

void use_certificates(SSL_CTX* context, const std::string& pem) {
  const PemInput input = open_pem(pem);
  const auto next = [&] {
    return std::unique_ptr<X509, decltype(&X509_free)>(
        PEM_read_bio_X509(input.get(), nullptr, no_password, nullptr), X509_free);
  };
  const auto own = next();
  if (!own) throw std::invalid_argument("the TLS certificate is not a PEM certificate");
  bool usable = SSL_CTX_use_certificate(context, own.get()) == 1;
  while (const auto issuer = next()) {
    usable = usable && SSL_CTX_add1_chain_cert(context, issuer.get()) == 1;
  }
  if (!usable) throw std::invalid_argument("the TLS certificate is too weak for OpenSSL");
}

void use_key(SSL_CTX* context, const std::string& pem) {
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
      PEM_read_bio_PrivateKey(open_pem(pem).get(), nullptr, no_password, nullptr), EVP_PKEY_free);
  if (!key) throw std::invalid_argument("the TLS key is not an unencrypted PEM private key");
  if (SSL_CTX_use_PrivateKey(context, key.get()) != 1 || SSL_CTX_check_private_key(context) != 1) {
    throw std::invalid_argument("the TLS key does not belong to the certificate");
  }
}

int choose_protocol(SSL* /*ssl*/, const unsigned char** chosen, unsigned char* chosen_size,
                    const unsigned char* offered, unsigned offered_size, void* own_list) {
  const std::string& own = *static_cast<const std::string*>(own_list);
  unsigned char* match = nullptr;
  if (SSL_select_next_proto(&match, chosen_size, reinterpret_cast<const unsigned char*>(own.data()),
                            static_cast<unsigned>(own.size()), offered,
                            offered_size) != OPENSSL_NPN_NEGOTIATED) {
    return SSL_TLSEXT_ERR_ALERT_FATAL;
  }
  *chosen = match;
  return SSL_TLSEXT_ERR_OK;
}

void count_record(int sending, int /*version*/, int kind, const void* /*bytes*/,
                  std::size_t /*size*/, SSL* /*ssl*/, void* records) {
  if (sending == 0 && kind == SSL3_RT_HEADER) ++*static_cast<std::size_t*>(records);
}

}  // namespace

ServerTls::ServerTls(const TlsIdentity& identity, std::string_view alpn)
    : alpn_list_(static_cast<char>(alpn.size()) + std::string(alpn)),
      context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
  SSL_CTX* context = context_.get();
  if (context == nullptr) throw std::bad_alloc();
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  // For TLS 1.2: the ciphers that HTTP/2 allows.
  SSL_CTX_set_cipher_list(context, "ECDHE+AESGCM:ECDHE+CHACHA20");
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  // Connections then share one warm buffer, where each would keep 34 kB.
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_alpn_select_cb(context, choose_protocol, &alpn_list_);
  use_certificates(context, identity.certificate_chain);
  use_key(context, identity.private_key);
  ERR_clear_error();
}

TlsSession ServerTls::accept(std::size_t& records) const {
  SSL* ssl = SSL_new(context_.get());
  if (ssl == nullptr) throw std::bad_alloc();
  SSL_set_msg_callback(ssl, count_record);
  SSL_set_msg_callback_arg(ssl, &records);
  SSL_set_accept_state(ssl);
  return TlsSession(ssl);
}

void check_identity(const TlsIdentity& identity) { const ServerTls trial(identity, "h2"); }

}  // namespace gasworks::net
