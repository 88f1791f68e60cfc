#include "net/core/datagram_seal.h"

#include <sodium.h>

#include <algorithm>
#include <cstdlib>

namespace gasworks::net {
namespace {

static_assert(kDatagramKeyBytes == crypto_aead_chacha20poly1305_ietf_KEYBYTES);
static_assert(kDatagramKeyBytes >= crypto_shorthash_KEYBYTES &&
              kChallengeBytes == crypto_shorthash_BYTES);

constexpr std::size_t kHeaderBytes = kSealBytes - crypto_aead_chacha20poly1305_ietf_ABYTES;
constexpr std::uint32_t kProofBit = std::uint32_t{1} << 31U;
constexpr std::uint32_t kReplayWindow = 64;

using Nonce = std::array<unsigned char, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

// The header is the nonce, so it cannot be changed either.
Nonce nonce_of(const char* header) {
  Nonce nonce{};
  std::copy_n(header, kHeaderBytes, nonce.begin());
  return nonce;
}

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

// It fails only on a system with no source of randomness.
void start_sodium() {
  static const bool kHasStarted = sodium_init() >= 0;
  if (!kHasStarted) std::abort();
}

}  // namespace

void fill_with_random(void* bytes, std::size_t size) {
  start_sodium();
  randombytes_buf(bytes, size);
}

DatagramKey make_datagram_key() {
  DatagramKey key{};
  fill_with_random(key.data(), key.size());
  return key;
}

std::optional<DatagramKey> datagram_key_from(std::string_view bytes) {
  start_sodium();
  if (bytes.size() != kDatagramKeyBytes) return std::nullopt;
  DatagramKey key{};
  std::ranges::copy(bytes, key.begin());
  return key;
}

std::array<char, kChallengeBytes> challenge_for(const DatagramKey& secret,
                                                std::string_view address) {
  std::array<char, kChallengeBytes> challenge{};
  crypto_shorthash(reinterpret_cast<unsigned char*>(challenge.data()), bytes_of(address),
                   address.size(), secret.data());
  return challenge;
}

bool Sealer::seal(Contents contents, std::string_view payload, char* out) {
  if (counter_ + 1 == kProofBit) return false;
  const std::uint32_t header = ++counter_ | (contents == Contents::kProof ? kProofBit : 0);
  for (std::size_t i = 0; i < kHeaderBytes; ++i) out[i] = static_cast<char>(header >> (8 * i));
  crypto_aead_chacha20poly1305_ietf_encrypt(reinterpret_cast<unsigned char*>(out + kHeaderBytes),
                                            nullptr, bytes_of(payload), payload.size(), nullptr, 0,
                                            nullptr, nonce_of(out).data(), key_.data());
  return true;
}

Opener::Opened Opener::open(std::string_view sealed, std::string& payload) {
  if (sealed.size() < kSealBytes) return {Drop::kTruncated};
  if (sealed.size() > kSealBytes + kMaxPayloadBytes) return {Drop::kOversized};
  std::uint32_t header = 0;
  for (std::size_t i = 0; i < kHeaderBytes; ++i)
    header |= std::uint32_t{bytes_of(sealed)[i]} << (8 * i);
  const std::uint32_t counter = header & ~kProofBit;
  const bool is_newest = counter > newest_;
  const std::uint32_t apart = is_newest ? counter - newest_ : newest_ - counter;
  if (!is_newest && (apart >= kReplayWindow || (used_ >> apart & 1U) != 0))
    return {Drop::kReplayed};

  payload.resize(sealed.size() - kSealBytes);
  if (crypto_aead_chacha20poly1305_ietf_decrypt(reinterpret_cast<unsigned char*>(payload.data()),
                                                nullptr, nullptr, bytes_of(sealed) + kHeaderBytes,
                                                sealed.size() - kHeaderBytes, nullptr, 0,
                                                nonce_of(sealed.data()).data(), key_.data()) != 0) {
    return {Drop::kForged};
  }

  if (is_newest) {
    used_ = (apart < kReplayWindow ? used_ << apart : 0) | 1U;
    newest_ = counter;
  } else {
    used_ |= std::uint64_t{1} << apart;
  }
  return {std::nullopt, header == counter ? Contents::kPacket : Contents::kProof, is_newest};
}

}  // namespace gasworks::net
