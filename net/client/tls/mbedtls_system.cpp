#include "net/client/tls/mbedtls_system.h"

#include <mbedtls/threading.h>
#include <psa/crypto.h>

#ifdef _WIN32
#include <windows.h>
// It needs the above.
#include <wincrypt.h>
#endif

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <string_view>

#include "net/core/datagram_seal.h"

// cmake/third_party/mbedtls/config.h leaves this to us, so that there is one source of randomness.
psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t* /*context*/,
                                             std::uint8_t* bytes, std::size_t size,
                                             std::size_t* given) {
  gasworks::net::fill_with_random(bytes, size);
  *given = size;
  return PSA_SUCCESS;
}

namespace gasworks::net {
namespace {

std::mutex* mutex_in(mbedtls_threading_mutex_t* holder) {
  return static_cast<std::mutex*>(holder->mutex);
}

void make_mutex(mbedtls_threading_mutex_t* holder) {
  holder->mutex = new (std::nothrow) std::mutex;
}

void free_mutex(mbedtls_threading_mutex_t* holder) {
  delete mutex_in(holder);
  holder->mutex = nullptr;
}

int lock_mutex(mbedtls_threading_mutex_t* holder) {
  if (holder->mutex == nullptr) return MBEDTLS_ERR_THREADING_MUTEX_ERROR;
  mutex_in(holder)->lock();
  return 0;
}

int unlock_mutex(mbedtls_threading_mutex_t* holder) {
  if (holder->mutex == nullptr) return MBEDTLS_ERR_THREADING_MUTEX_ERROR;
  mutex_in(holder)->unlock();
  return 0;
}

bool holds_any(const mbedtls_x509_crt& roots) { return roots.version != 0; }

#ifndef _WIN32
// Where systems keep all their authorities in one file.
constexpr std::array kBundles{
    "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch, SteamOS
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora, Red Hat
    "/etc/pki/tls/certs/ca-bundle.crt",                   // older Red Hat
    "/etc/ssl/ca-bundle.pem",                             // openSUSE
    "/etc/ssl/cert.pem",                                  // macOS, Alpine, the BSDs
};

// Empty if it cannot be read.
std::string text_of_file(const char* path) {
  std::string text;
  std::FILE* const file = std::fopen(path, "rb");
  if (file == nullptr) return text;
  std::array<char, 4096> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file)) {
    text.append(block.data(), size);
  }
  std::fclose(file);
  return text;
}
#endif

}  // namespace

bool start_mbedtls() {
  // All sessions keep their keys in one store, and each client may be on a thread of its own.
  static const bool kHasStarted = [] {
    mbedtls_threading_set_alt(make_mutex, free_mutex, lock_mutex, unlock_mutex);
    return psa_crypto_init() == PSA_SUCCESS;
  }();
  return kHasStarted;
}

int give_random_bytes(void* /*unused*/, unsigned char* bytes, std::size_t size) {
  fill_with_random(bytes, size);
  return 0;
}

bool add_pem_roots(const std::string& pem, mbedtls_x509_crt& roots) {
  // It takes the text for PEM only if the null character is counted.
  mbedtls_x509_crt_parse(&roots, reinterpret_cast<const unsigned char*>(pem.c_str()),
                         pem.size() + 1);
  return holds_any(roots);
}

#ifdef _WIN32
// The store also has authorities for signing code, and those that an administrator has turned off.
bool vouches_for_servers(PCCERT_CONTEXT root) {
  constexpr int kEveryUse = -1;
  int count = 0;
  // The texts come after the pointers to them.
  std::array<LPSTR, 1024> uses{};
  DWORD size = sizeof uses;
  if (CertGetValidUsages(1, &root, &count, uses.data(), &size) == FALSE) return false;
  return count == kEveryUse ||
         std::any_of(uses.begin(), uses.begin() + count,
                     [](std::string_view use) { return use == szOID_PKIX_KP_SERVER_AUTH; });
}

bool is_in(HCERTSTORE store, PCCERT_CONTEXT certificate) {
  if (store == nullptr) return false;
  const PCCERT_CONTEXT found = CertFindCertificateInStore(store, X509_ASN_ENCODING, 0,
                                                          CERT_FIND_EXISTING, certificate, nullptr);
  CertFreeCertificateContext(found);
  return found != nullptr;
}

bool add_system_roots(mbedtls_x509_crt& roots) {
  // The user's store shows the machine's too.
  const HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
  if (store == nullptr) return false;
  const HCERTSTORE disallowed = CertOpenSystemStoreW(0, L"Disallowed");
  for (PCCERT_CONTEXT each = nullptr;
       (each = CertEnumCertificatesInStore(store, each)) != nullptr;) {
    if (!vouches_for_servers(each) || is_in(disallowed, each)) continue;
    mbedtls_x509_crt_parse_der(&roots, each->pbCertEncoded, each->cbCertEncoded);
  }
  if (disallowed != nullptr) CertCloseStore(disallowed, 0);
  CertCloseStore(store, 0);
  return holds_any(roots);
}
#else
bool add_system_roots(mbedtls_x509_crt& roots) {
  const auto add_file = [&](const char* path) { return add_pem_roots(text_of_file(path), roots); };
  const char* const chosen = std::getenv("SSL_CERT_FILE");
  if (chosen != nullptr && *chosen != '\0') return add_file(chosen);
  return std::ranges::any_of(kBundles, add_file);
}
#endif

}  // namespace gasworks::net
