// Seals and opens the datagrams of one connection. docs/clients/protocol.md has the format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gasworks::net {

inline constexpr std::size_t kMaxDatagramBytes = 1200;
// A client's datagrams begin with it. The server's do not, as a client has but one connection.
inline constexpr std::size_t kConnectionIdBytes = 8;
inline constexpr std::size_t kDatagramKeyBytes = 32;
// A counter before the payload, and a tag after it.
inline constexpr std::size_t kSealBytes = 4 + 16;
inline constexpr std::size_t kMaxPayloadBytes = kMaxDatagramBytes - kConnectionIdBytes - kSealBytes;
inline constexpr std::size_t kChallengeBytes = 8;

using DatagramKey = std::array<unsigned char, kDatagramKeyBytes>;

// Each is from the system's secure source.
void fill_with_random(void* bytes, std::size_t size);
DatagramKey make_datagram_key();

// Nothing if it is not of a key's size.
std::optional<DatagramKey> datagram_key_from(std::string_view bytes);

// What only the holder of `secret` can work out, and only one at `address` is told.
std::array<char, kChallengeBytes> challenge_for(const DatagramKey& secret,
                                                std::string_view address);

enum class Contents : std::uint8_t {
  kPacket,
  // The server's challenge to an address, or the client's echo of it.
  kProof,
};

// Why a datagram was dropped.
enum class Drop : std::uint8_t {
  kTruncated,
  kOversized,
  kUnknown,
  kReplayed,
  kForged,
  kFlood,
  kOverflow
};
inline constexpr std::array<std::string_view, 7> kDropNames{
    "truncated", "oversized", "unknown_connection", "replayed", "forged", "flood", "overflow"};

class Sealer {
 public:
  explicit Sealer(const DatagramKey& key) : key_(key) {}

  // Writes payload.size() + kSealBytes to `out`. False once the counter is used up, after half a
  // year of play, as a nonce must never be used twice.
  bool seal(Contents contents, std::string_view payload, char* out);

 private:
  DatagramKey key_;
  std::uint32_t counter_ = 0;
};

class Opener {
 public:
  struct Opened {
    std::optional<Drop> drop;
    Contents contents = Contents::kPacket;
    bool is_newest = false;
  };

  explicit Opener(const DatagramKey& key) : key_(key) {}

  // The checks run from the cheapest on, and one that fails changes nothing but `payload`.
  Opened open(std::string_view sealed, std::string& payload);

 private:
  DatagramKey key_;
  std::uint32_t newest_ = 0;
  // Bit n: the counter n before the newest has been used. None is 0.
  std::uint64_t used_ = 1;
};

}  // namespace gasworks::net
