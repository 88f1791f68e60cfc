// Whoever has a public key could sign with it, if it were taken for an HS256 secret.
#pragma once

#include <string_view>

namespace gasworks::net {

// Whether `text` is a public key or a certificate in a form that tools hand out: PEM, DER, a JWK or
// OpenSSH's line; bare, in base64 or in hex; and in UTF-16 too.
bool looks_like_public_key(std::string_view text);

}  // namespace gasworks::net
