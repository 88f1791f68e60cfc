// A client's TLS on the system's OpenSSL.
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>
#include <utility>

#include "net/client/client_tls.h"
#include "net/core/tls_session.h"

namespace gasworks::net {
namespace {

using SslContext = std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)>;

// False if it holds no certificate.
bool trust(SSL_CTX* context, const std::string& pem) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  pem_password_cb* no_password = [](char*, int, int, void*) { return 0; };
  int certificates = 0;
  while (X509* certificate = PEM_read_bio_X509(text.get(), nullptr, no_password, nullptr)) {
    certificates += X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
    X509_free(certificate);
  }
  ERR_clear_error();
  return certificates > 0;
}

class OpenSslSession final : public ClientTls::Session {
 public:
  explicit OpenSslSession(SSL* ssl) : session_(ssl) {}

  bool decrypt(std::string_view received, std::string& plain) override {
    return session_.decrypt(received, plain);
  }
  std::string why_ended() const override { return session_.why_ended(); }
  bool has_shaken_hands() const override { return session_.has_shaken_hands(); }
  void encrypt(std::string& bytes) override { session_.encrypt(bytes); }

 private:
  TlsSession session_;
};

class OpenSslClient final : public ClientTls {
 public:
  OpenSslClient(SslContext context, std::string host)
      : context_(std::move(context)), host_(std::move(host)) {}

  std::unique_ptr<Session> start() override {
    std::unique_ptr<SSL, decltype(&SSL_free)> ssl(SSL_new(context_.get()), SSL_free);
    if (!ssl) return nullptr;
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl.get()), host_.c_str()) != 1) {
      if (SSL_set1_host(ssl.get(), host_.c_str()) != 1) return nullptr;
      SSL_set_tlsext_host_name(ssl.get(), host_.c_str());
    }
    SSL_set_connect_state(ssl.get());
    return std::make_unique<OpenSslSession>(ssl.release());
  }

 private:
  const SslContext context_;
  const std::string host_;
};

}  // namespace

std::unique_ptr<ClientTls> make_client_tls(const TlsPeer& peer, std::string& failure) {
  SslContext context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  if (!context) {
    failure = kTlsCannotStart;
    return nullptr;
  }
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  if (peer.root_certificates.empty()) {
    SSL_CTX_set_default_verify_paths(context.get());
  } else if (!trust(context.get(), peer.root_certificates)) {
    failure = kUnreadableRoots;
    return nullptr;
  }
  if (peer.speaks_http2) {
    constexpr std::array<unsigned char, 3> kHttp2{2, 'h', '2'};
    SSL_CTX_set_alpn_protos(context.get(), kHttp2.data(), kHttp2.size());
  }
  return std::make_unique<OpenSslClient>(std::move(context), peer.host);
}

}  // namespace gasworks::net
