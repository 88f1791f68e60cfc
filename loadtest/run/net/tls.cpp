#include "loadtest/run/net/tls.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>
#include <stdexcept>

namespace gasworks::loadtest {
namespace {

void trust(SSL_CTX* context, const std::string& pem) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  int certificates = 0;
  while (X509* certificate = PEM_read_bio_X509(text.get(), nullptr, nullptr, nullptr)) {
    certificates += X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
    X509_free(certificate);
  }
  ERR_clear_error();
  if (certificates == 0) throw std::invalid_argument("the authorities hold no PEM certificate");
}

}  // namespace

TlsContext::TlsContext(const Target& target)
    : context_(SSL_CTX_new(TLS_client_method()), SSL_CTX_free) {
  SSL_CTX_set_verify(context_.get(), SSL_VERIFY_PEER, nullptr);
  if (target.root_certificates.empty()) {
    SSL_CTX_set_default_verify_paths(context_.get());
  } else {
    trust(context_.get(), target.root_certificates);
  }
  if (target.protocol == Protocol::kGrpc) {
    constexpr std::array<unsigned char, 3> kHttp2{2, 'h', '2'};
    SSL_CTX_set_alpn_protos(context_.get(), kHttp2.data(), kHttp2.size());
  }
}

TlsSession::TlsSession(const TlsContext& context, const std::string& host)
    : ssl_(SSL_new(context.context_.get()), SSL_free) {
  SSL* ssl = ssl_.get();
  SSL_set_bio(ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  SSL_set_connect_state(ssl);
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1;
  if (is_address) return;
  SSL_set1_host(ssl, host.c_str());
  SSL_set_tlsext_host_name(ssl, host.c_str());
}

void TlsSession::encrypt(std::string& plain, std::string& encrypted) {
  SSL* ssl = ssl_.get();
  if (!end_cause_.empty()) return;
  const bool shaken = SSL_is_init_finished(ssl) == 1 || succeeded(SSL_do_handshake(ssl));
  if (shaken && !plain.empty() &&
      succeeded(SSL_write(ssl, plain.data(), static_cast<int>(plain.size())))) {
    plain.clear();
  }
  const std::size_t size = BIO_ctrl_pending(SSL_get_wbio(ssl));
  if (size == 0) return;
  encrypted.resize(encrypted.size() + size);
  BIO_read(SSL_get_wbio(ssl), &encrypted[encrypted.size() - size], static_cast<int>(size));
}

void TlsSession::decrypt(std::string_view encrypted, std::string& plain) {
  BIO_write(SSL_get_rbio(ssl_.get()), encrypted.data(), static_cast<int>(encrypted.size()));
  std::array<char, 16'384> record;
  for (int size = 0; succeeded(size = SSL_read(ssl_.get(), record.data(), record.size()));) {
    plain.append(record.data(), static_cast<std::size_t>(size));
  }
}

bool TlsSession::succeeded(int result) {
  if (result > 0) return true;
  const int error = SSL_get_error(ssl_.get(), result);
  if (error == SSL_ERROR_WANT_READ || !end_cause_.empty()) return false;
  const long verdict = SSL_get_verify_result(ssl_.get());
  const char* reason = verdict != X509_V_OK ? X509_verify_cert_error_string(verdict)
                                            : ERR_reason_error_string(ERR_peek_error());
  end_cause_ = std::string("TLS: ") + (reason != nullptr ? reason : "the server closed it");
  // The thread's other sessions would take these errors for their own.
  ERR_clear_error();
  return false;
}

}  // namespace gasworks::loadtest
