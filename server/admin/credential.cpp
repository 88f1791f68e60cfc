// Decides whether a call may use the admin API.
#include "server/admin/credential.h"

#include <openssl/crypto.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

#include "server/admin/client/failure.h"
#include "server/model/profile.h"

namespace gasworks::admin {
namespace {

// Comparing digests in constant time gives away neither a token's bytes nor its length.
bool same_secret(std::string_view a, std::string_view b) {
  const auto digest = [](std::string_view text) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> bytes{};
    SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), bytes.data());
    return bytes;
  };
  return CRYPTO_memcmp(digest(a).data(), digest(b).data(), SHA256_DIGEST_LENGTH) == 0;
}

}  // namespace

void check_credential(std::span<const std::string> tokens, std::string_view authorization) {
  if (tokens.empty()) {
    if (authorization.empty()) return;
    // A caller with a token believes that the port is guarded, and should learn that it is not.
    throw Failure(grpc::UNAUTHENTICATED, "a token was given, but this server has no admin token");
  }
  constexpr std::string_view kScheme = "Bearer ";
  if (!store::same_name(authorization.substr(0, kScheme.size()), kScheme)) {
    throw Failure(grpc::UNAUTHENTICATED, "this server needs its admin token");
  }
  const std::string_view given = authorization.substr(kScheme.size());
  const auto matches = [&](const std::string& token) { return same_secret(token, given); };
  if (!given.empty() && std::ranges::any_of(tokens, matches)) return;
  throw Failure(grpc::UNAUTHENTICATED, "that is not this server's admin token");
}

}  // namespace gasworks::admin
