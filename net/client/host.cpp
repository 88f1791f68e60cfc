#include "net/client/host.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>

#include <array>
#include <new>
#include <stdexcept>
#include <thread>
#include <utility>

namespace gasworks::net {
namespace {

// How long a crowd keeps a lookup.
constexpr std::chrono::seconds kLookupLife{30};
constexpr std::chrono::seconds kDoubtfulLookupLife{1};

void trust(SSL_CTX* context, const std::string& pem) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> text(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  pem_password_cb* no_password = [](char*, int, int, void*) { return 0; };
  int certificates = 0;
  while (X509* certificate = PEM_read_bio_X509(text.get(), nullptr, no_password, nullptr)) {
    certificates += X509_STORE_add_cert(SSL_CTX_get_cert_store(context), certificate);
    X509_free(certificate);
  }
  ERR_clear_error();
  if (certificates == 0) {
    throw std::invalid_argument("the root certificates cannot be read: they hold none in PEM");
  }
}

}  // namespace

Host::Host(Target target, const Poller* poller)
    : target_(std::move(target)), poller_(poller), tls_(nullptr, SSL_CTX_free) {
  if (!target_.tls) return;
  tls_.reset(SSL_CTX_new(TLS_client_method()));
  if (!tls_) throw std::bad_alloc();
  SSL_CTX_set_min_proto_version(tls_.get(), TLS1_2_VERSION);
  SSL_CTX_set_options(tls_.get(), SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_verify(tls_.get(), SSL_VERIFY_PEER, nullptr);
  if (target_.root_certificates.empty()) {
    SSL_CTX_set_default_verify_paths(tls_.get());
  } else {
    trust(tls_.get(), target_.root_certificates);
  }
  if (target_.speaks == Speaks::kGrpc) {
    constexpr std::array<unsigned char, 3> kHttp2{2, 'h', '2'};
    SSL_CTX_set_alpn_protos(tls_.get(), kHttp2.data(), kHttp2.size());
  }
}

TlsSession Host::start_tls() const {
  std::unique_ptr<SSL, decltype(&SSL_free)> ssl(SSL_new(tls_.get()), SSL_free);
  if (!ssl) throw std::bad_alloc();
  const char* name = target_.host.c_str();
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl.get()), name) != 1) {
    if (SSL_set1_host(ssl.get(), name) != 1) throw std::bad_alloc();
    SSL_set_tlsext_host_name(ssl.get(), name);
  }
  SSL_set_connect_state(ssl.get());
  return TlsSession(ssl.release());
}

std::shared_future<Lookup> Host::addresses() {
  const auto now = std::chrono::steady_clock::now();
  Lookup last;
  if (lookup_.valid()) {
    const bool is_fresh = now - looked_up_at_ < (in_doubt_ ? kDoubtfulLookupLife : kLookupLife);
    if (poller_ != nullptr && is_fresh) return lookup_;
    if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return lookup_;
    last = lookup_.get();
  }
  lookup_ = start_lookup(target_.host, target_.port, std::move(last.addresses));
  looked_up_at_ = now;
  in_doubt_ = false;
  connections_since_lookup_ = 0;
  return lookup_;
}

std::shared_future<Lookup> start_lookup(const std::string& host, std::uint16_t port,
                                        std::vector<std::string> best_guess) {
  std::promise<Lookup> answer;
  std::shared_future<Lookup> lookup = answer.get_future();
  if (Lookup numeric = look_up(host, port, /*numeric_only=*/true); !numeric.addresses.empty()) {
    answer.set_value(std::move(numeric));
    return lookup;
  }
  std::thread([answer = std::move(answer), best_guess = std::move(best_guess), host,
               port]() mutable {
    Lookup found = look_up(host, port, /*numeric_only=*/false);
    if (found.addresses.empty()) found.addresses = std::move(best_guess);
    answer.set_value(std::move(found));
  }).detach();
  return lookup;
}

}  // namespace gasworks::net
