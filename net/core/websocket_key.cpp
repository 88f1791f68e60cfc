// The proof has no part in security, so its SHA-1 is here, and needs no TLS library.
#include "net/core/websocket_key.h"

#include <sodium.h>

#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "net/core/datagram_seal.h"

namespace gasworks::net {
namespace {

constexpr std::size_t kSha1BlockBytes = 64;
using Sha1State = std::array<std::uint32_t, 5>;

// As in FIPS 180-4, section 6.1.2.
void add_sha1_block(Sha1State& state, const unsigned char* block) {
  std::array<std::uint32_t, 80> words{};
  for (std::size_t t = 0; t < words.size(); ++t) {
    words[t] = t < 16 ? boost::endian::load_big_u32(block + 4 * t)
                      : std::rotl(words[t - 3] ^ words[t - 8] ^ words[t - 14] ^ words[t - 16], 1);
  }
  Sha1State next = state;
  for (std::size_t t = 0; t < words.size(); ++t) {
    const auto [a, b, c, d, e] = next;
    const std::array<std::uint32_t, 4> mixes{
        ((b & c) ^ (~b & d)) + 0x5A827999U, (b ^ c ^ d) + 0x6ED9EBA1U,
        ((b & c) ^ (b & d) ^ (c & d)) + 0x8F1BBCDCU, (b ^ c ^ d) + 0xCA62C1D6U};
    next = {std::rotl(a, 5) + mixes[t / 20] + e + words[t], a, std::rotl(b, 30), c, d};
  }
  for (std::size_t i = 0; i < state.size(); ++i) state[i] += next[i];
}

std::array<unsigned char, sizeof(Sha1State)> sha1(std::string_view text) {
  std::vector<unsigned char> padded(((text.size() + 8) / kSha1BlockBytes + 1) * kSha1BlockBytes);
  text.copy(reinterpret_cast<char*>(padded.data()), text.size());
  padded[text.size()] = 0x80;
  boost::endian::store_big_u64(&padded[padded.size() - 8], std::uint64_t{text.size()} * 8);

  Sha1State state{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  for (std::size_t at = 0; at < padded.size(); at += kSha1BlockBytes)
    add_sha1_block(state, &padded[at]);
  std::array<unsigned char, sizeof(Sha1State)> digest{};
  for (std::size_t i = 0; i < state.size(); ++i)
    boost::endian::store_big_u32(&digest[4 * i], state[i]);
  return digest;
}

std::string base64(std::span<const unsigned char> bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  sodium_bin2base64(text.data(), text.size() + 1, bytes.data(), bytes.size(),
                    sodium_base64_VARIANT_ORIGINAL);
  return text;
}

}  // namespace

std::string new_websocket_key() {
  std::array<unsigned char, 16> nonce{};
  fill_with_random(nonce.data(), nonce.size());
  return base64(nonce);
}

std::string websocket_acceptance(std::string_view key) {
  return base64(sha1(std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"));
}

}  // namespace gasworks::net
