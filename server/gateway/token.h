// Join tokens: JWTs by which the studio's backend tells a server who a player is.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace gasworks::gateway {

inline constexpr std::size_t kMaxTokenBytes = 4096;
inline constexpr std::size_t kMinSecretBytes = 32;
inline constexpr std::string_view kDefaultAudience = "gasworks";
// How far the backend's clock may be from the server's.
inline constexpr std::chrono::seconds kClockSkew{5};

// A key has one algorithm, so a token cannot choose how it is checked.
struct TokenKey {
  enum class Kind : std::uint8_t { kHs256Secret, kEs256Public, kEs256Private };

  Kind kind = Kind::kHs256Secret;
  std::string text;

  bool operator==(const TokenKey&) const = default;
};

// PEM is a P-256 key for ES256, and anything else a secret for HS256, unless it is a public key in
// another form. Throws std::invalid_argument.
TokenKey parse_token_key(std::string text);

struct TokenClaims {
  std::string player;  // "sub"
  // Empty or 0 where the token does not say.
  std::string match;
  std::string name;
  std::string pawn;
  std::uint32_t team = 0;
  std::string spectate;  // As in a Join.

  bool operator==(const TokenClaims&) const = default;
};

using TokenTime = std::chrono::system_clock::time_point;

// Throws std::invalid_argument for a public key, or claims that are not UTF-8 or do not fit.
std::string mint_token(const TokenClaims& claims, std::string_view audience, TokenTime expires_at,
                       const TokenKey& key);

struct TokenRefusal {
  std::string message;  // Never quotes the token.
};

// Any of the keys may have signed it, which is how keys rotate.
std::variant<TokenClaims, TokenRefusal> verify_token(std::string_view token,
                                                     std::span<const TokenKey> keys,
                                                     std::string_view audience, TokenTime now);

}  // namespace gasworks::gateway
