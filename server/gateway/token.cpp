// Signs and checks join tokens with cpp-jwt's algorithms. Its decode() is not used: that parses
// claims before it checks the signature, asserts on some input, and compares in variable time.
#include "server/gateway/token.h"

#include <absl/strings/escaping.h>
#include <openssl/crypto.h>
#include <openssl/decoder.h>
#include <openssl/err.h>
#include <openssl/x509.h>

#include <algorithm>
#include <array>
#include <jwt/jwt.hpp>
#include <limits>
#include <memory>
#include <nlohmann/json.hpp>
#include <stdexcept>

namespace gasworks::gateway {
namespace {

using Json = nlohmann::json;
using KeyKind = TokenKey::Kind;
using Hs256 = jwt::HMACSign<jwt::algo::HS256>;
using Es256 = jwt::PEMSign<jwt::algo::ES256>;

jwt::string_view jwt_view(std::string_view text) { return {text.data(), text.size()}; }

std::string to_base64url(const std::string& bytes) {
  std::string text = jwt::base64_encode(bytes.data(), bytes.size());
  text.resize(jwt::base64_uri_encode(text.data(), text.size()));
  return text;
}

Json parse_part(std::string_view part) {
  return Json::parse(jwt::base64_uri_decode(part.data(), part.size()), nullptr, false);
}

const char* algorithm_of(const TokenKey& key) {
  return key.kind == KeyKind::kHs256Secret ? "HS256" : "ES256";
}

bool is_p256_key(const std::string& pem, bool is_private) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> input(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  pem_password_cb* no_password = [](char*, int, int, void*) { return 0; };
  const auto read = is_private ? PEM_read_bio_PrivateKey : PEM_read_bio_PUBKEY;
  const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
      read(input.get(), nullptr, no_password, nullptr), EVP_PKEY_free);
  std::array<char, 32> curve{};
  const bool named =
      key && EVP_PKEY_get_group_name(key.get(), curve.data(), curve.size(), nullptr) == 1;
  ERR_clear_error();
  return named && std::string_view(curve.data()) == "prime256v1";
}

bool is_bare_public_key(std::string_view bytes) {
  // A broken PEM, and the forms that OpenSSL does not read.
  for (const char* mark : {"-----BEGIN", "\"kty\"", "ecdsa-sha2-", "ssh-rsa", "ssh-ed25519"}) {
    if (bytes.find(mark) != std::string_view::npos) return true;
  }
  const auto* start = reinterpret_cast<const unsigned char*>(bytes.data());
  const auto* unread = start;
  std::size_t size = bytes.size();
  EVP_PKEY* key = nullptr;
  OSSL_DECODER_CTX* decoder = OSSL_DECODER_CTX_new_for_pkey(&key, nullptr, nullptr, nullptr,
                                                            EVP_PKEY_PUBLIC_KEY, nullptr, nullptr);
  X509* certificate = d2i_X509(nullptr, &start, static_cast<long>(size));
  const bool found = certificate != nullptr || OSSL_DECODER_from_data(decoder, &unread, &size) == 1;
  X509_free(certificate);
  OSSL_DECODER_CTX_free(decoder);
  EVP_PKEY_free(key);
  ERR_clear_error();
  return found;
}

// Whoever has a public key could sign with it, if it were taken for an HS256 secret.
bool is_public_key(const std::string& text) {
  // Without line breaks, UTF-16's mark and zeros, or hex's colons.
  std::string visible = text;
  std::erase_if(visible, [](unsigned char c) { return c <= ' ' || c > '~' || c == ':'; });
  std::string base64;
  if (!absl::Base64Unescape(visible, &base64)) absl::WebSafeBase64Unescape(visible, &base64);
  // A binary key's last bytes may have been taken for its file's line ending.
  return std::ranges::any_of(std::array{visible, base64, absl::HexStringToBytes(visible),
                                        text + "\n\n", text + "\r\n", text + "\n\r", text + "\r\r"},
                             is_bare_public_key);
}

std::string sign(std::string_view text, const TokenKey& key) {
  const auto [signature, error] = key.kind == KeyKind::kHs256Secret
                                      ? Hs256::sign(key.text, jwt_view(text))
                                      : Es256::sign(key.text, jwt_view(text));
  if (error) throw std::invalid_argument("this key cannot sign; ES256 needs the private key");
  return to_base64url(signature);
}

bool is_signed_by(const TokenKey& key, std::string_view text, std::string_view signature) {
  if (key.kind == KeyKind::kHs256Secret) {
    const std::string expected = sign(text, key);
    return expected.size() == signature.size() &&
           CRYPTO_memcmp(expected.data(), signature.data(), expected.size()) == 0;
  }
  const bool valid = Es256::verify(key.text, jwt_view(text), jwt_view(signature)).first;
  // OpenSSL keeps errors by thread, and TLS runs on this one.
  ERR_clear_error();
  return valid;
}

bool has_jwt_shape(std::string_view token) {
  constexpr std::string_view kAlphabet =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
  return token.find_first_not_of(kAlphabet) == std::string_view::npos &&
         std::ranges::count(token, '.') == 2;
}

const Json& member(const Json& object, const char* name) {
  static const Json kAbsent;
  return object.contains(name) ? object[name] : kAbsent;
}

std::optional<std::string> problem_with_scope(const Json& payload, std::string_view audience,
                                              TokenTime now) {
  const double seconds = std::chrono::duration<double>(now.time_since_epoch()).count();
  const auto skew = static_cast<double>(kClockSkew.count());
  const Json& expiry = member(payload, "exp");
  if (!expiry.is_number()) return "the token has no expiry";
  if (expiry.get<double>() + skew <= seconds) return "the token has expired";
  const Json& start = member(payload, "nbf");
  if (!start.is_null() && (!start.is_number() || start.get<double>() - skew > seconds)) {
    return "the token is not valid yet";
  }
  // Iterating over a lone string gives that string, and "aud" may be one or a list.
  const Json& audiences = member(payload, "aud");
  if (audiences.is_object() ||
      std::find(audiences.begin(), audiences.end(), Json(audience)) == audiences.end()) {
    return "the token is not for this server's audience";
  }
  return std::nullopt;
}

std::variant<TokenClaims, TokenRefusal> read_claims(const Json& payload) {
  TokenClaims claims;
  for (const auto& [name, text] : {std::pair{"sub", &claims.player},
                                   {"match", &claims.match},
                                   {"name", &claims.name},
                                   {"pawn", &claims.pawn},
                                   {"spectate", &claims.spectate}}) {
    const Json& value = member(payload, name);
    if (value.is_null()) continue;
    if (!value.is_string())
      return TokenRefusal{std::string("the token's ") + name + " is not text"};
    *text = value.get<std::string>();
  }
  if (claims.player.empty()) return TokenRefusal{"the token names no player in sub"};

  const Json& team = member(payload, "team");
  if (team.is_null()) return claims;
  if (!team.is_number_unsigned() || team > std::numeric_limits<std::uint32_t>::max()) {
    return TokenRefusal{"the token's team is not a team's number"};
  }
  claims.team = team.get<std::uint32_t>();
  return claims;
}

}  // namespace

TokenKey parse_token_key(std::string text) {
  if (text.find("-----BEGIN") == std::string::npos) {
    if (is_public_key(text)) {
      throw std::invalid_argument("this is a public key, and no secret; give it in PEM, as UTF-8");
    }
    if (text.size() >= kMinSecretBytes) return {KeyKind::kHs256Secret, std::move(text)};
    throw std::invalid_argument("an HS256 secret needs at least " +
                                std::to_string(kMinSecretBytes) +
                                " bytes; make one with: openssl rand -hex 32");
  }
  if (is_p256_key(text, false)) return {KeyKind::kEs256Public, std::move(text)};
  if (is_p256_key(text, true)) return {KeyKind::kEs256Private, std::move(text)};
  throw std::invalid_argument("a PEM key must be an unencrypted P-256 key, for ES256");
}

std::string mint_token(const TokenClaims& claims, std::string_view audience, TokenTime expires_at,
                       const TokenKey& key) {
  Json payload = {{"sub", claims.player},
                  {"aud", audience},
                  {"exp", std::chrono::system_clock::to_time_t(expires_at)}};
  if (!claims.match.empty()) payload["match"] = claims.match;
  if (!claims.name.empty()) payload["name"] = claims.name;
  if (!claims.pawn.empty()) payload["pawn"] = claims.pawn;
  if (!claims.spectate.empty()) payload["spectate"] = claims.spectate;
  if (claims.team != 0) payload["team"] = claims.team;

  const Json header = {{"alg", algorithm_of(key)}, {"typ", "JWT"}};
  std::string token;
  try {
    token = to_base64url(header.dump()) + "." + to_base64url(payload.dump());
  } catch (const Json::type_error&) {
    throw std::invalid_argument("a token's claims must be UTF-8");
  }
  token += "." + sign(token, key);
  if (token.size() > kMaxTokenBytes) throw std::invalid_argument("the token would be too long");
  return token;
}

std::variant<TokenClaims, TokenRefusal> verify_token(std::string_view token,
                                                     std::span<const TokenKey> keys,
                                                     std::string_view audience, TokenTime now) {
  if (token.empty()) return TokenRefusal{"this server needs a join token"};
  if (token.size() > kMaxTokenBytes) return TokenRefusal{"the token is too long"};
  if (!has_jwt_shape(token)) return TokenRefusal{"the token is not a JWT"};

  const std::string_view signed_text = token.substr(0, token.rfind('.'));
  const std::string_view signature = token.substr(signed_text.size() + 1);
  const auto signer = std::ranges::find_if(
      keys, [&](const TokenKey& key) { return is_signed_by(key, signed_text, signature); });
  if (signer == keys.end()) return TokenRefusal{"the token is not signed by this server's keys"};

  const std::size_t dot = signed_text.find('.');
  const Json header = parse_part(signed_text.substr(0, dot));
  if (member(header, "alg") != algorithm_of(*signer) || header.contains("crit")) {
    return TokenRefusal{"the token's header does not fit the key that signed it"};
  }
  const Json payload = parse_part(signed_text.substr(dot + 1));
  if (auto problem = problem_with_scope(payload, audience, now)) return TokenRefusal{*problem};
  return read_claims(payload);
}

}  // namespace gasworks::gateway
