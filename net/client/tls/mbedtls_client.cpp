// A client's TLS 1.2 and 1.3 on Mbed TLS, which is small enough to ship inside the library.
#include <mbedtls/error.h>
#include <mbedtls/ssl.h>

#include <array>
#include <optional>
#include <utility>

#include "net/client/client_tls.h"
#include "net/client/tls/mbedtls_system.h"
#include "net/core/byte_queue.h"

namespace gasworks::net {
namespace {

constexpr std::array<std::pair<std::uint32_t, std::string_view>, 6> kCertificateFaults{{
    {MBEDTLS_X509_BADCERT_NOT_TRUSTED, "no trusted authority has signed it"},
    {MBEDTLS_X509_BADCERT_CN_MISMATCH, "host name or address mismatch"},
    {MBEDTLS_X509_BADCERT_EXPIRED, "it has expired"},
    {MBEDTLS_X509_BADCERT_FUTURE, "it is not yet valid"},
    {MBEDTLS_X509_BADCERT_KEY_USAGE | MBEDTLS_X509_BADCERT_EXT_KEY_USAGE |
         MBEDTLS_X509_BADCERT_NS_CERT_TYPE,
     "it is not a server's"},
    {MBEDTLS_X509_BADCERT_BAD_MD | MBEDTLS_X509_BADCERT_BAD_PK | MBEDTLS_X509_BADCERT_BAD_KEY,
     "its key or its signature is too weak"},
}};

std::string describe_certificate_faults(std::uint32_t faults) {
  std::string text = "certificate verify failed";
  std::string_view separator = ": ";
  for (const auto& [flags, meaning] : kCertificateFaults) {
    if ((faults & flags) != 0) text.append(std::exchange(separator, ", and ")).append(meaning);
  }
  return text;
}

// Its 4 or 16 bytes. Empty for a name.
std::string ip_address_of(const std::string& host) {
  alignas(std::uint32_t) std::array<char, 16> bytes{};
  return {bytes.data(), mbedtls_x509_crt_parse_cn_inet_pton(host.c_str(), bytes.data())};
}

bool is_for_address(const mbedtls_x509_crt& certificate, std::string_view address) {
  for (const auto* name = &certificate.subject_alt_names; name != nullptr; name = name->next) {
    if ((name->buf.tag & MBEDTLS_ASN1_TAG_VALUE_MASK) == MBEDTLS_X509_SAN_IP_ADDRESS &&
        as_text(name->buf.p, name->buf.len) == address) {
      return true;
    }
  }
  return false;
}

class MbedSession final : public ClientTls::Session {
 public:
  MbedSession() { mbedtls_ssl_init(&ssl_); }
  MbedSession(const MbedSession&) = delete;
  MbedSession& operator=(const MbedSession&) = delete;
  ~MbedSession() override { mbedtls_ssl_free(&ssl_); }

  // Makes the first flight of the handshake.
  bool start(const mbedtls_ssl_config& config, const std::string& host) {
    if (mbedtls_ssl_setup(&ssl_, &config) != 0) return false;
    // Mbed TLS would send an address as the server's name, which RFC 6066 forbids.
    address_ = ip_address_of(host);
    if (mbedtls_ssl_set_hostname(&ssl_, address_.empty() ? host.c_str() : nullptr) != 0)
      return false;
    if (!address_.empty()) mbedtls_ssl_set_verify(&ssl_, check_address, this);
    mbedtls_ssl_set_bio(&ssl_, this, take_bytes, give_bytes, nullptr);
    return mbedtls_ssl_handshake(&ssl_) == MBEDTLS_ERR_SSL_WANT_READ;
  }

  bool decrypt(std::string_view received, std::string& plain) override {
    unread_.push(received);
    std::array<unsigned char, 4096> piece;
    while (!end_) {
      const std::size_t unread = unread_.size();
      const int result = mbedtls_ssl_read(&ssl_, piece.data(), piece.size());
      if (result > 0) {
        plain.append(as_text(piece.data(), static_cast<std::size_t>(result)));
      } else if (result != MBEDTLS_ERR_SSL_WANT_READ) {
        end_ = result;
      } else if (unread_.size() == unread) {
        // It also says so after a record that holds no data, such as a ticket, with more to come.
        break;
      }
    }
    return !end_;
  }

  std::string why_ended() const override {
    const int error = end_.value_or(0);
    if (error == 0 || error == MBEDTLS_ERR_SSL_PEER_CLOSE_NOTIFY)
      return "TLS: the other end closed it";
    if (error == MBEDTLS_ERR_X509_CERT_VERIFY_FAILED || error == MBEDTLS_ERR_SSL_BAD_CERTIFICATE)
      return "TLS: " + describe_certificate_faults(mbedtls_ssl_get_verify_result(&ssl_));
    std::array<char, 200> text{};
    mbedtls_strerror(error, text.data(), text.size());
    return std::string("TLS: ") + text.data();
  }

  bool has_shaken_hands() const override {
    return mbedtls_ssl_is_handshake_over(const_cast<mbedtls_ssl_context*>(&ssl_)) != 0;
  }

  void encrypt(std::string& bytes) override {
    // Each call makes one record.
    for (std::string_view rest = bytes; !rest.empty() && !end_;) {
      const int result = mbedtls_ssl_write(
          &ssl_, reinterpret_cast<const unsigned char*>(rest.data()), rest.size());
      if (result > 0) {
        rest.remove_prefix(static_cast<std::size_t>(result));
      } else {
        end_ = result;
      }
    }
    bytes.assign(unsent_);
    drop_front(unsent_);
  }

 private:
  static MbedSession& of(void* self) { return *static_cast<MbedSession*>(self); }

  static int take_bytes(void* self, const unsigned char* bytes, std::size_t size) {
    of(self).unsent_.append(as_text(bytes, size));
    return static_cast<int>(size);
  }

  static int give_bytes(void* self, unsigned char* out, std::size_t room) {
    ByteQueue& unread = of(self).unread_;
    const std::size_t size = unread.front().copy(reinterpret_cast<char*>(out), room);
    unread.pop(size);
    return size > 0 ? static_cast<int>(size) : MBEDTLS_ERR_SSL_WANT_READ;
  }

  static int check_address(void* self, mbedtls_x509_crt* certificate, int depth,
                           std::uint32_t* faults) {
    if (depth == 0 && !is_for_address(*certificate, of(self).address_))
      *faults |= MBEDTLS_X509_BADCERT_CN_MISMATCH;
    return 0;
  }

  mbedtls_ssl_context ssl_;
  std::string address_;
  ByteQueue unread_;
  std::string unsent_;
  // Mbed TLS's result, once it can go no further.
  std::optional<int> end_;
};

class MbedClient final : public ClientTls {
 public:
  explicit MbedClient(std::string host) : host_(std::move(host)) {
    mbedtls_x509_crt_init(&roots_);
    mbedtls_ssl_config_init(&config_);
  }
  MbedClient(const MbedClient&) = delete;
  MbedClient& operator=(const MbedClient&) = delete;
  ~MbedClient() override {
    mbedtls_ssl_config_free(&config_);
    mbedtls_x509_crt_free(&roots_);
  }

  // Empty, or why it could not be done.
  std::string_view configure(const TlsPeer& peer) {
    if (peer.root_certificates.empty()) {
      if (!add_system_roots(roots_))
        return "no root certificates were given, or found on the system";
    } else if (!add_pem_roots(peer.root_certificates, roots_)) {
      return kUnreadableRoots;
    }
    if (mbedtls_ssl_config_defaults(&config_, MBEDTLS_SSL_IS_CLIENT, MBEDTLS_SSL_TRANSPORT_STREAM,
                                    MBEDTLS_SSL_PRESET_DEFAULT) != 0) {
      return kTlsCannotStart;
    }
    mbedtls_ssl_conf_rng(&config_, give_random_bytes, nullptr);
    mbedtls_ssl_conf_authmode(&config_, MBEDTLS_SSL_VERIFY_REQUIRED);
    mbedtls_ssl_conf_ca_chain(&config_, &roots_, nullptr);
    if (peer.speaks_http2) mbedtls_ssl_conf_alpn_protocols(&config_, http2_.data());
    return {};
  }

  std::unique_ptr<Session> start() override {
    auto session = std::make_unique<MbedSession>();
    if (!session->start(config_, host_)) return nullptr;
    return session;
  }

 private:
  const std::string host_;
  std::array<const char*, 2> http2_{"h2", nullptr};
  mbedtls_x509_crt roots_;
  mbedtls_ssl_config config_;
};

}  // namespace

std::unique_ptr<ClientTls> make_client_tls(const TlsPeer& peer, std::string& failure) {
  if (!start_mbedtls()) {
    failure = kTlsCannotStart;
    return nullptr;
  }
  auto client = std::make_unique<MbedClient>(peer.host);
  failure = client->configure(peer);
  if (!failure.empty()) return nullptr;
  return client;
}

}  // namespace gasworks::net
