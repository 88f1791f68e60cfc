#include "server/gateway/public_key_forms.h"

#include <openssl/crypto.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/x509.h>

#include <algorithm>
#include <array>
#include <string>

namespace gasworks::net {
namespace {

template <typename Value>
bool parses_as(std::string_view bytes, Value* (*parse)(Value**, const unsigned char**, long),
               void (*release)(Value*)) {
  const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
  Value* const value = parse(nullptr, &start, static_cast<long>(bytes.size()));
  const bool parsed = value != nullptr;
  release(value);
  return parsed;
}

bool is_bare_public_key(std::string_view bytes) {
  constexpr std::array kMarks{"-----BEGIN", "\"kty\"", "ecdsa-sha2-", "ssh-rsa", "ssh-ed25519"};
  return std::ranges::any_of(kMarks, [&](auto mark) { return bytes.find(mark) != bytes.npos; }) ||
         parses_as(bytes, d2i_PUBKEY, EVP_PKEY_free) || parses_as(bytes, d2i_X509, X509_free);
}

// These two give nothing for text of another kind.
std::string decode_base64(std::string text) {
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  text.append((4 - text.size() % 4) % 4, '=');
  std::string bytes(text.size(), '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                   reinterpret_cast<const unsigned char*>(text.data()),
                                   static_cast<int>(text.size()));
  return bytes.substr(0, std::max(size, 0));
}

std::string decode_hex(const std::string& text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  const int decoded = OPENSSL_hexstr2buf_ex(reinterpret_cast<unsigned char*>(bytes.data()),
                                            bytes.size(), &size, text.c_str(), ':');
  return bytes.substr(0, decoded == 1 ? size : 0);
}

}  // namespace

bool looks_like_public_key(std::string_view text) {
  // Without line breaks, or UTF-16's mark and zeros.
  std::string visible(text);
  std::erase_if(visible, [](unsigned char c) { return c <= ' ' || c > '~'; });
  const bool found = is_bare_public_key(text) || is_bare_public_key(visible) ||
                     is_bare_public_key(decode_base64(visible)) ||
                     is_bare_public_key(decode_hex(visible));
  ERR_clear_error();
  return found;
}

}  // namespace gasworks::net
